#include "python/bindings/encoder.hpp"

#include <cstring>
#include <utility>

#include "interlin/error.hpp"
#include "interlin/execution/encoder_source.hpp"
#include "python/bindings/keywords.hpp"

namespace interlin::python {
namespace {

class PythonEncoder : public Encoder {
 public:
  explicit PythonEncoder(py::object encoder) : encoder_(std::move(encoder)) {}

  std::vector<TokenVectors> encode(std::span<const std::vector<std::string>> sentences) override {
    const py::gil_scoped_acquire held;
    py::list lists;
    for (const std::vector<std::string>& tokens : sentences) lists.append(tokens);
    std::vector<TokenVectors> all;
    for (const py::handle each :
         call_encoder_module("packed_vectors", py::make_tuple(encoder_, lists))) {
      const auto [width, bytes] = each.cast<std::pair<std::size_t, std::string>>();
      all.push_back({width, std::vector<float>(bytes.size() / sizeof(float))});
      if (!bytes.empty()) std::memcpy(all.back().values.data(), bytes.data(), bytes.size());
    }
    return all;
  }

 private:
  py::object encoder_;
};

}  // namespace

std::shared_ptr<Encoder> encoder_of(py::object encoder) {
  return {new PythonEncoder(std::move(encoder)), [](const PythonEncoder* made) {
            const py::gil_scoped_acquire held;
            delete made;
          }};
}

void bind_encoder(py::module_& module) {
  bind_options<EncoderSource>(module, "EncoderSource", {"encoder"})
      .def("use",
           [](EncoderSource& source, py::object own) { source.own = encoder_of(std::move(own)); });
}

py::object call_encoder_module(const char* function, const py::tuple& arguments) {
  const py::module_ core = py::module_::import("interlin._core");
  try {
    return py::module_::import("interlin._encoder").attr(function)(*arguments);
  } catch (py::error_already_set& raised) {
    if (raised.matches(core.attr("UsageError"))) throw UsageError(py::str(raised.value()));
    if (raised.matches(core.attr("Error"))) throw Error(py::str(raised.value()));
    throw;
  }
}

}  // namespace interlin::python
