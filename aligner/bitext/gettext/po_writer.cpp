#include <absl/container/flat_hash_set.h>
#include <fmt/format.h>

#include "aligner/bitext/bitext_writer.hpp"
#include "aligner/bitext/gettext/catalogue.hpp"
#include "aligner/bitext/languages.hpp"
#include "interlin/text/hash.hpp"

namespace interlin::aligner {
namespace {

class PoWriter : public BitextWriter {
 public:
  explicit PoWriter(const Writing& writing) : sink_(writing.sink) {
    PoEntry header;
    std::string& fields = header.translations.emplace_back(
        "MIME-Version: 1.0\nContent-Type: text/plain; charset=UTF-8\nContent-Transfer-Encoding: "
        "8bit\n");
    for (const Side side : both_sides) {
      if (!names_a_language(writing.languages[side])) continue;
      std::string locale = tag_for_files(writing.languages[side]);
      std::ranges::replace(locale, '-', '_');
      fields += fmt::format("{}Language: {}\n", side == Side::source ? "X-Source-" : "", locale);
    }
    sink_(po_text(header));
  }

  bool can_mark(State state) const override { return is_draft(state); }

  std::string_view objection(std::string_view text, Side /*side*/) const override {
    return text.find_first_of(std::string_view("\0\4", 2)) != text.npos ? control_character : "";
  }

  /// A catalogue has each source once, unless their contexts differ; and the empty one is its
  /// header.
  void write(const Segment& segment, std::span<const io::Cell> /*properties*/) override {
    PoEntry entry;
    entry.comments = is_draft(segment.state) ? "\n#, fuzzy\n" : "\n";
    entry.source = segment.text.source;
    entry.translations.emplace_back(segment.text.target);
    ++count_;
    if (entry.source.empty() || !sources_.insert(text::hash_of(entry.source)).second)
      entry.context = std::to_string(count_);
    sink_(po_text(entry));
  }

 private:
  io::Sink sink_;
  std::size_t count_ = 0;
  absl::flat_hash_set<std::uint64_t> sources_;
};

}  // namespace

std::unique_ptr<BitextWriter> open_po_writer(const Writing& writing) {
  return std::make_unique<PoWriter>(writing);
}

}  // namespace interlin::aligner
