#include "commands/program.hpp"
#include "interlin/cli/native_host.hpp"

int main(int argc, char** argv) {
  using namespace interlin;
  return cli::run_program(hmm_commands::program(), {argv + 1, argv + argc}, cli::native_host());
}
