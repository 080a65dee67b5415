#pragma once

#include <string>
#include <string_view>

// What site generators add to Markdown, which its parser does not know.

namespace interlin::document {

struct FrontMatter {
  std::string title;
  std::string language;
};

/// Takes a YAML or TOML header off `text`.
FrontMatter take_front_matter(std::string_view& text);

/// Admonitions, `:::` fences and Markdown within HTML, as the plain paragraphs that they hold.
std::string as_common_markdown(std::string_view text);

}  // namespace interlin::document
