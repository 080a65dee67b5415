#include "aligner/words/links/picture.hpp"

#include <ostream>
#include <string>
#include <vector>

#include <doctest/doctest.h>

namespace interlin::aligner {
namespace {

TEST_CASE("a picture keeps text as text, and lays Hebrew out from the right") {
  const std::vector<std::string_view> source = {"<b>", "&"};
  const std::vector<std::string_view> target = {"אב", "גד"};
  const std::string svg = draw_alignment(source, target, {{0, 1}});
  CHECK(svg.find(">&lt;b&gt;</text>") != std::string::npos);
  CHECK(svg.find(R"(<text x="43.5" y="99">אב)") != std::string::npos);
  CHECK(svg.find(R"(x2="14.5")") != std::string::npos);
}

}  // namespace
}  // namespace interlin::aligner
