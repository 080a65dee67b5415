#include "aligner/bitext/file_list.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <iterator>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "aligner/bitext/language_choice.hpp"
#include "aligner/bitext/languages.hpp"
#include "interlin/io/file_name.hpp"

namespace interlin::aligner {
namespace {

namespace fs = std::filesystem;

void add_folder(const std::string& folder, bool takes_any, std::vector<std::string>& files) {
  const std::size_t before = files.size();
  for (const std::string& path : io::files_under(folder)) {
    if (takes_any || holds_raw_records(format_by_extension(path))) files.push_back(path);
  }
  if (files.size() == before)
    throw Error(folder + ": is a folder with no TMX, XLIFF, PO, MO, CSV or XLSX file in it");
}

class FileList : public RecordReader {
 public:
  explicit FileList(const BitextFiles& files)
      : request_(files),
        paths_(list_files(files.paths)),
        names_(io::relative_names(paths_, files.paths)),
        is_one_file_(names_one_file(files.paths)),
        choice_(files.options.source, files.options.target) {
    open_next();
  }

  bool next(Record& record) override {
    while (file_ != nullptr) {
      if (!next_of_file(record)) {
        open_next();
      } else if (is_one_file_ || !record.segments.empty()) {
        record = as_part_of_list(record);
        return true;
      }
    }
    if (!has_given_ && choice_.offered().size() >= 2 && !choice_.found_both()) {
      throw Error(fmt::format("{}: does not hold both of the languages asked for; {}", name(),
                              choice_.advice()));
    }
    return false;
  }

  std::string name() const override {
    if (file_ != nullptr) return file_->name();
    return request_.paths.size() == 1 ? io::input_name(request_.paths.front())
                                      : fmt::format("{} files", paths_.size());
  }
  std::string place() const override { return file_ != nullptr ? file_->place() : "the end"; }
  std::string problem() const override { return file_->problem(); }
  BySide<std::string> languages() const override {
    return choice_.found_both() ? choice_.chosen() : seen_;
  }
  std::vector<std::string> notes() const override { return notes_; }

 private:
  void open_next() {
    if (file_ != nullptr) std::ranges::move(file_->notes(), std::back_inserter(notes_));
    file_.reset();
    if (opened_ == paths_.size()) return;
    const BitextFiles one{{paths_[opened_++]}, request_.options};
    format_ = format_of(one);
    file_ = open_file(one, format_);
  }

  bool next_of_file(Record& record) {
    try {
      return file_->next(record);
    } catch (const OtherLanguages&) {
      if (is_one_file_) throw;
      notes_.push_back(name() + ": is in other languages");
      return false;
    }
  }

  /// With the file's name in its ids, and turned round if the file has the languages the other way.
  Record as_part_of_list(const Record& record) {
    const LanguageChoice::Sides sides = sides_of(record);
    // Only a translation unit can stand in another file than its own.
    const std::string_view bytes = is_one_file_ || format_ == BitextFormat::tmx ? record.bytes : "";
    listed_.assign(record.segments.begin(), record.segments.end());
    ids_.resize(listed_.size());
    for (std::size_t index = 0; Segment & segment : listed_) {
      if (!is_one_file_)
        segment.id = ids_[index++].assign(names_[opened_ - 1]).append(":").append(segment.id);
      segment.bytes = bytes;
      if (!sides.source || !sides.target) {
        segment.state = State::other_language;
      } else if (*sides.source == 1) {
        std::swap(segment.text.source, segment.text.target);
        std::swap(segment.codes.source, segment.codes.target);
        std::swap(segment.places.source, segment.places.target);
      }
      has_given_ = has_given_ || segment.counts();
    }
    return {bytes, listed_};
  }

  /// Only a record with both sides shows that its file holds the languages that it names.
  LanguageChoice::Sides sides_of(const Record& record) {
    const auto has_both = [](const Segment& each) {
      return !each.text.source.empty() && !each.text.target.empty();
    };
    if (BySide<std::string> now = file_->languages(); now != seen_) {
      if (std::ranges::none_of(record.segments, has_both)) return {0, 1};
      seen_ = std::move(now);
      sides_ = sides_among_seen();
    }
    return sides_;
  }

  LanguageChoice::Sides sides_among_seen() {
    const std::array tags{canonical_tag(seen_.source), canonical_tag(seen_.target)};
    if (!std::ranges::all_of(tags, names_a_language) || tags[0] == tags[1]) return {0, 1};
    choice_.suggest_source(tags[0]);
    const LanguageChoice::Sides sides = choice_.choose(tags);
    if (!choice_.ambiguous()) return sides;
    throw Error(fmt::format("{}: {}: brings a third language to the bitext; {}", name(), place(),
                            choice_.advice()));
  }

  BitextFiles request_;
  std::vector<std::string> paths_;
  std::vector<std::string> names_;
  bool is_one_file_;
  std::size_t opened_ = 0;
  std::unique_ptr<RecordReader> file_;
  LanguageChoice choice_;
  BySide<std::string> seen_;
  LanguageChoice::Sides sides_{0, 1};
  bool has_given_ = false;
  BitextFormat format_ = BitextFormat::tmx;
  std::vector<Segment> listed_;
  std::vector<std::string> ids_;
  std::vector<std::string> notes_;
};

}  // namespace

std::vector<std::string> list_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  const bool has_verses = is_scripture(paths);
  for (const std::string& path : paths) {
    if (io::is_folder(path)) {
      add_folder(path, has_verses, files);
    } else {
      files.push_back(path);
    }
  }
  std::ranges::sort(files);
  std::set<fs::path> met;
  std::erase_if(files, [&](const std::string& path) {
    std::error_code error;
    const fs::path real = fs::canonical(path, error);
    return !error && !met.insert(real).second;
  });
  return files;
}

std::unique_ptr<RecordReader> open_file_list(const BitextFiles& files) {
  return std::make_unique<FileList>(files);
}

}  // namespace interlin::aligner
