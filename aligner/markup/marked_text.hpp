#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "aligner/bitext/batches/token_splitter.hpp"

namespace interlin::aligner {

/// `none` has no tags. `html` is any tags among plain text. `codes` is the content of a TMX or
/// XLIFF segment, which is well formed. In both, references to characters are decoded.
enum class Markup { none, html, codes };

/// A tag, or a code with all that it holds.
struct Tag {
  enum class Kind { opening, closing, lone };
  static constexpr std::size_t no_mate = SIZE_MAX;

  std::string_view text;
  Kind kind = Kind::lone;
  /// What its mate has too.
  std::string key = {};
  /// What marks its counterpart in a translation, however that is spelled. May be empty.
  std::string identity = {};
  /// In HTML, where a counterpart's attributes may be translated.
  std::string name = {};
  /// XLIFF 2 forbids moving it past others of its kind.
  bool keeps_order = false;
  /// Where it stands in the plain text.
  std::size_t offset = 0;
  std::size_t mate = no_mate;
  /// With its mate, it makes an element. Otherwise they overlap another pair, or it has none.
  bool is_nested = false;
};

/// Text and its tags, taken apart.
class MarkedText {
 public:
  static constexpr std::size_t most_tags = 2000;

  /// `raw` must outlive it. Throws Error past the limit.
  MarkedText(std::string_view raw, Markup markup);

  std::string_view raw() const { return raw_; }
  /// Without tags, and with a space where a lone one parts two words.
  const std::string& plain() const { return plain_; }
  const std::vector<Tag>& tags() const { return tags_; }

  /// Where some of the plain text, which is not empty, lies in the raw text.
  Extent raw_extent(Extent plain) const {
    return {origins_[plain.start].start, origins_[plain.end - 1].end};
  }
  /// The innermost element around a byte of the plain text, by its opening tag.
  std::size_t element_at(std::size_t offset) const { return origins_[offset].element; }
  /// Whether a tag that is put at this place of the raw text would be taken for text.
  bool is_in_cdata(std::size_t raw_offset) const;

 private:
  struct Origin {
    std::size_t start;
    std::size_t end;
    std::size_t element;
  };

  std::size_t read_special(std::size_t at, Markup markup);
  void add(std::string_view text, Extent origin);
  void pair_tags();
  void mark_elements();

  std::string_view raw_;
  std::string plain_;
  std::vector<Origin> origins_;
  std::vector<Tag> tags_;
  std::vector<Extent> cdata_;
};

}  // namespace interlin::aligner
