#pragma once

#include <algorithm>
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
  /// Its letters and digits do not run into those around it.
  apart,
  /// Its digits are superscripts, so that 10³ does not become 103.
  raised,
  lowered,
  /// A picture or an embedded part: it is seen, and counted, but holds no text that can be read.
  unread,
  /// What it holds is not text.
  hidden,
  /// What it holds is set apart, to follow all else.
  note
};

/// A digit or a sign as a superscript or a subscript. Any other character is itself.
std::string_view in_position(Role position, std::string_view character);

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
  /// Puts a space here if there are letters or digits on both sides.
  void keep_apart() { flows_.back().gap = std::max(flows_.back().gap, Gap::apart); }
  void end_paragraph();
  /// Says when the text since the last cue is shown.
  void end_cue(Interval time);

  void add_language(std::string_view tag);
  Allowance& allowance() { return allowance_; }
  Document finish();

 private:
  enum class Gap { none, apart, space, line_end, closed };
  /// The main text, or a note that is open.
  struct Flow {
    Paragraph paragraph;
    Gap gap = Gap::none;
    Role position = Role::none;

    bool needs_space_before(std::string_view next) const;
  };
  struct Open {
    Role role;
    Role outer_position;
  };

  Allowance allowance_;
  std::vector<Open> open_;
  std::size_t hidden_depth_ = 0;
  std::vector<Flow> flows_{1};
  std::vector<Paragraph> notes_;
  Document document_;
};

}  // namespace interlin::document
