#include <mutex>
#include <stdexcept>
#include <tuple>
#include <utility>
#include <vector>

#include "interlin/error.hpp"
#include "interlin/execution/execution.hpp"
#include "interlin/io/output_file.hpp"
#include "interlin/text/escape.hpp"
#include "python/bindings/host.hpp"
#include "python/bindings/keywords.hpp"

namespace interlin::python {
namespace {

/// Makes a C++ exception the Python one of this name.
template <class Thrown>
py::handle bind_error(py::module_& module, const char* name, py::handle base) {
  static const py::handle type = py::exception<Thrown>(module, name, base).release();
  // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 sets the signature.
  py::register_exception_translator([](std::exception_ptr thrown) {
    try {
      if (thrown) std::rethrow_exception(thrown);
    } catch (const Thrown& error) {
      // A file's name need not be UTF-8.
      const py::bytes message = spell_settings(error.message(), as_keyword);
      PyErr_SetObject(type.ptr(), message.attr("decode")("utf-8", "replace").ptr());
    }
  });
  return type;
}

/// The execution of one call. While other threads do the work, the caller's thread polls it, and
/// may cancel it: the work then ends at its next report.
class Watch : public Execution, private Progress {
 public:
  Watch() {
    progress = this;
    spelling = as_keyword;
    host = &python_host();
  }

  /// The stage, how much of it is done, its total, and the notes since the last poll.
  auto poll() {
    const std::scoped_lock lock(mutex_);
    return std::tuple(stage_, done_, total_, std::exchange(notes_, {}));
  }

  void cancel() {
    const std::scoped_lock lock(mutex_);
    cancelled_ = true;
  }

 private:
  void begin(std::string_view stage, std::size_t total) override {
    report([&] { std::tie(stage_, done_, total_) = std::tuple(stage, 0, total); });
  }
  void advance(std::size_t units) override {
    report([&] { done_ += units; });
  }
  void note(std::string_view line) override {
    report([&] { notes_.emplace_back(text::escape_invalid_bytes(line), false); });
  }
  void warn(std::string_view line) override {
    report([&] { notes_.emplace_back(text::escape_invalid_bytes(line), true); });
  }

  template <class Change>
  void report(Change change) {
    const std::scoped_lock lock(mutex_);
    if (cancelled_) throw std::runtime_error("cancelled");
    change();
  }

  std::mutex mutex_;
  std::string stage_;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  std::vector<std::pair<std::string, bool>> notes_;  // Each with whether it is a warning.
  bool cancelled_ = false;
};

}  // namespace

PYBIND11_MODULE(_core, module) {
  module.attr("version") = INTERLIN_VERSION;
  bind_error<UsageError>(module, "UsageError",
                         bind_error<Error>(module, "Error", PyExc_ValueError));

  const py::class_<Execution> execution(module, "Execution");
  bind_options<Watch, Execution>(module, "Watch")
      .def("poll", &Watch::poll)
      .def("cancel", &Watch::cancel);
  module.def("write_file", py::overload_cast<const std::string&, std::string_view>(io::write_file),
             WithoutGil());

  bind_encoder(module);
  bind_tagger(module);
  bind_aligner(module);
  bind_glossaries(module);
  bind_hmm(module);
  bind_programs(module);
}

}  // namespace interlin::python
