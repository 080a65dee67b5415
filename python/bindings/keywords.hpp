#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "interlin/options/option.hpp"
#include "interlin/options/setting.hpp"
#include "python/bindings/bindings.hpp"

// Python's keywords, from the tables of options.

namespace interlin::python {

/// `keep_tokens=True`, `format="tsv"`
std::string as_keyword(const Setting& mentioned);

/// Takes the table's keywords out of `keywords`, and sets their fields. None leaves the default.
void take_keywords(const OptionTable& table, const py::dict& keywords);

/// For the stub and for `help`: each keyword's type and help.
py::dict describe_keywords(const OptionTable& table);

/// Binds a struct as `Name(keywords, **own)`. It takes what it knows out of the user's `keywords`,
/// and the package gives the rows that are `hidden` from users, and `path`, as its `own`.
template <class Options, class... Bases>
py::class_<Options, Bases...> bind_options(py::module_& module, const char* name,
                                           std::vector<std::string_view> hidden = {}) {
  hidden.emplace_back("path");
  py::class_<Options, Bases...> bound(module, name, py::multiple_inheritance());
  bound.def(py::init([hidden](const py::dict& keywords, const py::kwargs& own) {
    auto options = std::make_unique<Options>();
    if (!keywords.empty()) take_keywords(without(table_of(*options), hidden), keywords);
    if (!own.empty()) take_keywords(table_of(*options), own);
    return options;
  }));
  Options usual;
  bound.attr("keywords") = describe_keywords(without(table_of(usual), hidden));
  return bound;
}

}  // namespace interlin::python
