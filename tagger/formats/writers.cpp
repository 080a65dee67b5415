#include "tagger/formats/writers.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/compile.h>

#include "interlin/text/escape.hpp"
#include "tagger/formats/fields.hpp"

namespace interlin::tagger {
namespace {

std::string_view tag_or_blank(const Word& word) {
  return word.tag.empty() ? std::string_view("_") : word.tag;
}

void fill_layout(const Sentence& sentence, std::string& out) {
  const std::string_view lines = sentence.layout.lines;
  std::size_t written = 0;
  for (std::size_t index = 0; index < sentence.words.size(); ++index) {
    const std::size_t hole = sentence.layout.holes[index];
    out.append(lines.substr(written, hole - written)).append(tag_or_blank(sentence.words[index]));
    written = hole;
  }
  out += lines.substr(written);
}

void write_conllu(const Sentence& sentence, Tagset tagset, const SentencePlace& place,
                  std::string& out) {
  const auto to_out = std::back_inserter(out);
  if (place.starts_document && !place.document.empty()) {
    fmt::format_to(to_out, "# newdoc id = {}\n", place.document);
  }
  if (sentence.starts_paragraph) out += "# newpar\n";
  fmt::format_to(to_out, FMT_COMPILE("# sent_id = {}\n# text = {}\n"), place.number,
                 written_out(sentence));

  for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
    std::string_view misc = sentence.words[first + count - 1].space_after ? "_" : "SpaceAfter=No";
    if (count > 1) {
      fmt::format_to(to_out, "{}-{}\t{}\t_\t_\t_\t_\t_\t_\t_\t{}\n", first + 1, first + count, form,
                     std::exchange(misc, "_"));
    }
    for (std::size_t index = first; index < first + count; ++index) {
      const Word& word = sentence.words[index];
      out.append(std::to_string(index + 1)).append("\t").append(word.form);
      out.append(tagset == Tagset::upos ? "\t_\t" : "\t_\t_\t").append(tag_or_blank(word));
      out.append(tagset == Tagset::upos ? "\t_\t_\t_\t_\t_\t" : "\t_\t_\t_\t_\t")
          .append(misc)
          .push_back('\n');
    }
  });
  out += '\n';
}

void write_vertical(const Sentence& sentence, std::string& out) {
  for (const Word& word : sentence.words) {
    out.append(word.form).append("\t").append(tag_or_blank(word)).push_back('\n');
  }
  out += '\n';
}

void write_slashed(const Sentence& sentence, std::string& out) {
  for (const Word& word : sentence.words) {
    std::ranges::replace_copy(word.form, std::back_inserter(out), ' ', '_');
    out.append("/").append(tag_or_blank(word)).push_back(' ');
  }
  out.back() = '\n';
}

std::string json_string(std::string_view text) {
  std::string json;
  text::append_json_string(json, text);
  return json;
}

void write_json(const Sentence& sentence, const SentencePlace& place, std::string& out) {
  const auto to_out = std::back_inserter(out);
  out += '{';
  if (!place.document.empty()) fmt::format_to(to_out, R"("file":{},)", json_string(place.document));
  fmt::format_to(to_out, R"("text":{},"start":{},"end":{},"tokens":[)",
                 json_string(sentence.text.empty() ? written_out(sentence) : sentence.text),
                 sentence.words.front().start, sentence.words.back().end);
  for (const Word& word : sentence.words) {
    fmt::format_to(to_out, R"({{"form":{},"tag":{},"probability":{:.4f},"start":{},"end":{}}},)",
                   json_string(word.form), json_string(word.tag), word.probability, word.start,
                   word.end);
  }
  out.back() = ']';
  out += "}\n";
}

}  // namespace

void write_sentence(const Sentence& sentence, Format format, Tagset tagset,
                    const SentencePlace& place, std::string& out) {
  if (!sentence.layout.lines.empty()) {
    fill_layout(sentence, out);
  } else if (sentence.words.empty()) {
    return;
  } else if (format == Format::conllu) {
    write_conllu(sentence, tagset, place, out);
  } else if (format == Format::vertical) {
    write_vertical(sentence, out);
  } else if (format == Format::slashed) {
    write_slashed(sentence, out);
  } else {
    write_json(sentence, place, out);
  }
}

}  // namespace interlin::tagger
