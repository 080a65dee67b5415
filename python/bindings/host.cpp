#include "python/bindings/host.hpp"

#include <map>
#include <string>
#include <tuple>
#include <vector>

#include "aligner/commands/program.hpp"
#include "commands/program.hpp"
#include "python/bindings/bindings.hpp"
#include "python/bindings/encoder.hpp"
#include "tagger/commands/program.hpp"

namespace interlin::python {
namespace {

Reply request_with_urllib(const Request& request) {
  const py::gil_scoped_acquire held;
  // It yields the body's pieces, and then the reply.
  const py::object answer =
      py::module_::import("interlin._web")
          .attr("get")(py::bytes(request.url), request.user_agent, request.patience.count());
  for (const py::handle item : answer) {
    if (py::isinstance<py::bytes>(item)) {
      request.receive(item.cast<std::string_view>());
      continue;
    }
    const auto [problem, status, is_cut, wait] =
        item.cast<std::tuple<std::string, long, bool, long>>();
    return {problem, status, is_cut, std::chrono::seconds(wait)};
  }
  return {};
}

std::shared_ptr<Encoder> load_encoder(const std::string& name, int threads) {
  const py::gil_scoped_acquire held;
  return encoder_of(call_encoder_module("load", py::make_tuple(py::bytes(name), threads)));
}

int run_program(const std::string& name, const std::vector<std::string>& arguments) {
  const std::map<std::string, cli::Program (*)()> programs{
      {"align", aligner::program}, {"tag", tagger::program}, {"hmm", hmm_commands::program}};
  return cli::run_program(programs.at(name)(), arguments, python_host());
}

}  // namespace

const Host& python_host() {
  static const Host host{.request = request_with_urllib, .load_encoder = load_encoder};
  return host;
}

void bind_programs(py::module_& module) { module.def("run_program", run_program, WithoutGil()); }

}  // namespace interlin::python
