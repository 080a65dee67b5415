#include "interlin/cli/native_host.hpp"
#include "tagger/commands/program.hpp"

int main(int argc, char** argv) {
  using namespace interlin;
  return cli::run_program(tagger::program(), {argv + 1, argv + argc}, cli::native_host());
}
