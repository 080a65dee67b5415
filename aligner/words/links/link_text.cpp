#include "aligner/words/links/link_text.hpp"

#include <charconv>
#include <limits>

#include <fmt/core.h>

#include "aligner/corpus/pair_batch.hpp"

namespace interlin::aligner {

void append_links(std::string& text, const Links& links) {
  if (links.empty()) return;
  constexpr std::size_t most_digits = std::numeric_limits<std::uint32_t>::digits10 + 1;
  const std::size_t start = text.size();
  text.resize(start + links.size() * 2 * (most_digits + 1));
  char* at = text.data() + start;
  for (const Link& link : links) {
    at = std::to_chars(at, at + most_digits, link.source).ptr;
    *at++ = '-';
    at = std::to_chars(at, at + most_digits, link.target).ptr;
    *at++ = ' ';
  }
  text.resize(at - 1 - text.data());
}

std::string to_string(const Links& links) {
  std::string text;
  append_links(text, links);
  return text;
}

Links links_of(const LinkLine& line, const LinkReader& reader) {
  Links links(line.links.size());
  for (std::size_t index = 0; index < links.size(); ++index) {
    const auto [source, target] = line.links[index];
    if (std::max(source, target) >= max_sentence_tokens) {
      reader.lines().fail(fmt::format("the link {}-{} lies past the limit of {} tokens a side",
                                      source, target, max_sentence_tokens));
    }
    links[index].source = source;
    links[index].target = target;
  }
  return links;
}

}  // namespace interlin::aligner
