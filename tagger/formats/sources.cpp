#include "tagger/formats/sources.hpp"

#include "interlin/error.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/running_text.hpp"
#include "tagger/formats/sentence_reader.hpp"

namespace interlin::tagger {
namespace {

void require_token(const std::string& form) {
  if (form.empty()) throw Error("a token is empty; leave it out");
  if (!text::is_valid_utf8(form)) throw Error("a token is not valid UTF-8; convert it");
}

}  // namespace

Sentence sentence_of(std::span<const std::string> tokens) {
  Sentence sentence;
  sentence.words.reserve(tokens.size());
  for (const std::string& token : tokens) sentence.words.push_back({token});
  place_words(sentence);
  return sentence;
}

void require_well_formed(const Sentence& sentence) {
  const std::size_t size = sentence.words.size();
  for (const Word& word : sentence.words) require_token(word.form);
  std::size_t end = 0;
  for (const auto& [form, first, count] : sentence.multiwords) {
    require_token(form);
    if (first < end || first >= size || count == 0 || count > size - first) {
      throw Error("the multiword '" + form +
                  "' is empty, overlaps another or ends after its sentence; repair its range");
    }
    end = first + count;
  }
}

void require_readable(const InputOptions& input) {
  if (input.format && name_in(input_formats, *input.format).empty()) {
    throw UsageError("this format is only written; choose another " + setting("input_format"));
  }
}

std::vector<std::string> paths_in(std::span<const Source> sources) {
  std::vector<std::string> paths;
  for (const Source& source : sources) {
    if (const auto* path = std::get_if<std::string>(&source)) paths.push_back(*path);
  }
  return paths;
}

void for_each_tagged(const Source& source, const InputOptions& input, Tagset tagset,
                     const std::function<void(const Sentence&)>& visit) {
  if (const auto* path = std::get_if<std::string>(&source)) {
    read_tagged(*path, input, tagset, visit);
  } else {
    require_well_formed(std::get<Sentence>(source));
    visit(std::get<Sentence>(source));
  }
}

}  // namespace interlin::tagger
