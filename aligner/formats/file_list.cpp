#include "aligner/formats/file_list.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <set>
#include <utility>

#include <fmt/core.h>

#include "aligner/formats/language_choice.hpp"
#include "aligner/formats/languages.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

namespace fs = std::filesystem;

void add_folder(const std::string& folder, std::vector<std::string>& files) {
  const std::size_t before = files.size();
  for (const std::string& path : io::files_under(folder)) {
    if (holds_raw_records(format_by_extension(path))) files.push_back(path);
  }
  if (files.size() == before)
    throw Error(folder + ": is a folder with no TMX, XLIFF, PO, MO or CSV file in it");
}

class FileList : public RecordReader {
 public:
  explicit FileList(const BitextFiles& files)
      : request_(files),
        paths_(list_files(files.paths)),
        is_one_file_(names_one_file(files.paths)),
        choice_(files.source, files.target) {
    open_next();
  }

  bool next(Record& record) override {
    while (file_ != nullptr) {
      if (!next_of_file(record)) {
        open_next();
      } else if (match_languages(record)) {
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
  BySide<std::string> languages() const override {
    return choice_.found_both() ? choice_.chosen() : seen_;
  }
  std::string closing_frame() const override { return closing_frame_; }

 private:
  void open_next() {
    if (file_ != nullptr) {
      for (const auto& [reason, count] : file_->left_out()) leave_out(reason, count);
      if (is_one_file_) closing_frame_ = file_->closing_frame();
    }
    file_.reset();
    if (opened_ == paths_.size()) return;
    BitextFiles one = request_;
    one.paths = {paths_[opened_++]};
    const BitextFormat format = format_of(one);
    // Only a translation unit can stand in another file than its own.
    one.keep_whole = request_.keep_whole && (is_one_file_ || format == BitextFormat::tmx);
    file_ = open_file(one, format);
    prefix_ = is_one_file_ ? ""
                           : (text::is_valid_utf8(one.paths[0]) ? one.paths[0]
                                                                : fmt::format("file {}", opened_)) +
                                 ':';
  }

  bool next_of_file(Record& record) {
    try {
      if (!file_->next(record)) return false;
    } catch (const OtherLanguages&) {
      if (is_one_file_) throw;
      leave_out("files in other languages");
      return false;
    }
    if (is_one_file_) return true;
    record.id = id_ = prefix_ + std::string(record.id);
    record.frame = {};
    return true;
  }

  /// Turns the record round if its file has the languages the other way. False if it has others.
  bool match_languages(Record& record) {
    if (BySide<std::string> now = file_->languages();
        now.source != seen_.source || now.target != seen_.target) {
      seen_ = std::move(now);
      sides_ = sides_among_seen();
    }
    if (!sides_.source || !sides_.target) {
      leave_out("in other languages");
      return false;
    }
    if (*sides_.source == 1) std::swap(record.source, record.target);
    return has_given_ = true;
  }

  LanguageChoice::Sides sides_among_seen() {
    const std::array tags{canonical_tag(seen_.source), canonical_tag(seen_.target)};
    const auto is_unknown = [](const std::string& tag) {
      return tag.empty() || tag == undetermined_language || tag.starts_with("x-");
    };
    if (std::ranges::any_of(tags, is_unknown) || tags[0] == tags[1]) return {0, 1};
    choice_.suggest_source(tags[0]);
    const LanguageChoice::Sides sides = choice_.choose(tags);
    if (!choice_.ambiguous()) return sides;
    throw Error(fmt::format("{}: {}: brings a third language to the bitext; {}", name(), place(),
                            choice_.advice()));
  }

  BitextFiles request_;
  std::vector<std::string> paths_;
  bool is_one_file_;
  std::size_t opened_ = 0;
  std::unique_ptr<RecordReader> file_;
  LanguageChoice choice_;
  BySide<std::string> seen_;
  LanguageChoice::Sides sides_{0, 1};
  bool has_given_ = false;
  std::string prefix_;
  std::string id_;
  std::string closing_frame_;
};

}  // namespace

std::vector<std::string> list_files(const std::vector<std::string>& paths) {
  std::vector<std::string> files;
  for (const std::string& path : paths) {
    if (io::is_folder(path)) {
      add_folder(path, files);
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
