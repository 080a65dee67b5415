#include "interlin/document/usfm.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include <fmt/format.h>

#include "aligner/bitext/formats.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/folder.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::aligner {
namespace {

/// Pairs verses by their references. Where one side joins some, so does the pair.
class VerseRecords : public RecordReader {
 public:
  explicit VerseRecords(const BitextFiles& files)
      : name_(fmt::format("{} and {}", io::input_name(files.paths[0]),
                          io::input_name(files.paths[1]))) {
    read_side(files.paths[0], Side::source, files.options.encoding);
    read_side(files.paths[1], Side::target, files.options.encoding);
    std::ranges::stable_sort(verses_, {}, [](const Entry& each) {
      return std::tuple(each.book, each.verse.chapter, each.verse.first);
    });
  }

  bool next(Record& record) override {
    if (next_ == verses_.size()) return false;
    const Entry& first = verses_[next_];
    std::size_t last = first.verse.last;
    text_ = {};
    for (; next_ < verses_.size(); ++next_) {
      const auto& [book, side, verse] = verses_[next_];
      if (book != first.book || verse.chapter != first.verse.chapter || verse.first > last) break;
      last = std::max(last, verse.last);
      if (!text_[side].empty() && !verse.text.empty() && text::needs_space(text_[side], verse.text))
        text_[side] += ' ';
      text_[side] += verse.text;
    }
    reference_ = fmt::format("{} {}:{}{}", first.verse.book, first.verse.chapter, first.verse.first,
                             last > first.verse.first ? fmt::format("-{}", last) : "");
    if (std::max(text_.source.size(), text_.target.size()) > max_side_bytes)
      throw Error(fmt::format("{}: {} is longer than the limit of 1 MiB", name_, reference_));
    record = record_of(
        {.id = reference_,
         .text = {text_.source, text_.target},
         .state = text_.source.empty() || text_.target.empty() ? State::empty_side : State::pair});
    return true;
  }

  std::string name() const override { return name_; }
  std::string place() const override { return reference_; }
  std::vector<std::string> notes() const override { return notes_; }

 private:
  struct Entry {
    /// Books are numbered as they come.
    std::size_t book;
    Side side;
    document::Verse verse;
  };

  void read_side(const std::string& path, Side side, const std::string& encoding) {
    const bool is_folder = io::is_folder(path);
    std::map<std::pair<std::string, std::size_t>, std::string> file_of_chapter;
    for (const std::string& file : is_folder ? io::files_under(path) : std::vector{path}) {
      if (is_folder && format_by_extension(file) != BitextFormat::usfm) {
        notes_.push_back(file + ": passed over: it is not named .usfm or .sfm");
        continue;
      }
      for (document::Verse& verse : document::read_verses(file, encoding)) {
        const std::string& home =
            file_of_chapter.try_emplace({verse.book, verse.chapter}, file).first->second;
        if (home != file)
          throw Error(fmt::format("{} and {} both hold {} {}; keep one", home, file, verse.book,
                                  verse.chapter));
        const std::size_t book = books_.try_emplace(verse.book, books_.size()).first->second;
        verses_.push_back({book, side, std::move(verse)});
      }
    }
  }

  std::string name_;
  std::vector<std::string> notes_;
  std::map<std::string, std::size_t> books_;
  std::vector<Entry> verses_;
  std::size_t next_ = 0;
  std::string reference_;
  TextPair text_;
};

}  // namespace

std::unique_ptr<RecordReader> open_usfm(const BitextFiles& files) {
  return std::make_unique<VerseRecords>(files);
}

}  // namespace interlin::aligner
