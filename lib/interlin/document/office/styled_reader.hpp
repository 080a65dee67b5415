#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

#include "interlin/document/markup/markup_reader.hpp"

namespace interlin::document {

/// What a style, or a run's own formatting, does to text. What it leaves open is inherited.
struct Look {
  std::optional<bool> is_hidden = {};
  /// Raised, lowered or none.
  std::optional<Role> position = {};
  std::optional<bool> is_in_symbol_font = {};
  std::optional<std::string> language = {};

  Look over(const Look& inherited) const;
};

/// Reads a word processor's file, whose styles decide what its text says.
class StyledReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

  /// Names the language that most of the text was given, if there is one.
  void add_main_language();

 protected:
  struct Style {
    std::string parent;
    Look look = {};
  };

  Style& define_style(std::string_view name);
  Look look_of(std::string_view style) const;
  void add_styled(std::string_view text, const Look& look);

 private:
  std::map<std::string, Style, std::less<>> styles_;
  std::map<std::string, std::size_t> bytes_by_language_;
};

}  // namespace interlin::document
