#pragma once

#include <string_view>
#include <vector>

#include "interlin/document/document.hpp"

namespace interlin::document {

/// What an element of markup does to the text.
enum class Role {
  none,
  /// It starts a paragraph and ends it.
  block,
  /// It stands for a space.
  space,
  /// Its digits are superscripts, so that 10³ does not become 103.
  raised,
  /// What it holds is not text.
  hidden,
  /// What it holds is set apart, to follow all else.
  note
};

/// Makes paragraphs of text as it comes, with the elements around it.
class Collector {
 public:
  static constexpr std::size_t deepest_nesting = 1000;

  explicit Collector(Allowance allowance) : allowance_(std::move(allowance)) {}

  /// Returns false past the deepest nesting.
  [[nodiscard]] bool open(Role role);
  void close();
  bool is_hidden() const { return hidden_depth_ > 0; }

  /// A run of white space becomes one space, or none if it holds a line end between characters of
  /// a script that has no spaces.
  void add_text(std::string_view text);
  /// Takes back the white space just before, and ignores that just after.
  void join_words() { flows_.back().gap = Gap::closed; }
  void end_paragraph();
  /// Says when the text since the last cue is shown.
  void end_cue(Interval time);

  void add_language(std::string_view tag);
  Document finish();

 private:
  enum class Gap { none, space, line_end, closed };
  /// The main text, or a note that is open.
  struct Flow {
    Paragraph paragraph;
    Gap gap = Gap::none;
  };

  Allowance allowance_;
  std::vector<Role> roles_;
  std::size_t hidden_depth_ = 0;
  std::size_t raised_depth_ = 0;
  std::vector<Flow> flows_{1};
  std::vector<Paragraph> notes_;
  Document document_;
};

}  // namespace interlin::document
