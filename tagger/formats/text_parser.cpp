#include "interlin/segment/text_cutter.hpp"
#include "tagger/core/segmented.hpp"
#include "tagger/formats/parser.hpp"

namespace interlin::tagger {
namespace {

class TextParser : public Parser {
 public:
  TextParser(const io::LineReader& lines, const segment::Conventions* conventions,
             bool sentence_per_line)
      : lines_(lines),
        cutter_(conventions != nullptr ? *conventions : unicode_rules_, sentence_per_line) {}

  void take(std::string_view line, std::vector<Sentence>& sentences) override {
    cutter_.take(line, lines_.line_continues(), cut_);
    take_segmented(cut_, sentences);
  }

  void finish(std::vector<Sentence>& sentences) override {
    cutter_.finish(cut_);
    take_segmented(cut_, sentences);
  }

 private:
  const io::LineReader& lines_;
  segment::Conventions unicode_rules_;
  segment::TextCutter cutter_;
  std::vector<segment::Sentence> cut_;
};

}  // namespace

std::unique_ptr<Parser> text_parser(const io::LineReader& lines, const Purpose& purpose,
                                    bool sentence_per_line) {
  return std::make_unique<TextParser>(lines, purpose.conventions, sentence_per_line);
}

}  // namespace interlin::tagger
