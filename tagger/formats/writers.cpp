#include "tagger/formats/writers.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "interlin/io/text_source.hpp"
#include "interlin/text/hash.hpp"
#include "interlin/text/json_writer.hpp"
#include "interlin/text/unicode.hpp"
#include "tagger/formats/running_text.hpp"

namespace interlin::tagger {
namespace {

std::string_view or_blank(const std::string& value) {
  return value.empty() ? std::string_view("_") : value;
}

void append_morphology(const Word& word, std::string& out) {
  out.append("\t").append(or_blank(word.lemma)).append("\t").append(or_blank(word.features));
}

void fill_layout(const Sentence& sentence, const Writing& writing, Draft& draft) {
  using enum Layout::Field;
  const std::string_view lines = sentence.layout.lines;
  std::string& out = draft.text;
  std::size_t written = 0;
  for (const auto& [offset, size, field, index] : sentence.layout.holes) {
    out += lines.substr(written, offset - written);
    written = offset + size;
    if (field == id) {
      draft.ids.push_back({out.size(), std::string(lines.substr(offset, size))});
      continue;
    }
    const Word& word = sentence.words[index];
    if (field == tag || field == xpos) {
      out += or_blank(field == tag ? word.tag : word.xpos);
    } else if (field != further_columns) {
      out += or_blank(field == lemma ? word.lemma : word.features);
    } else if (writing.has_morphology) {
      append_morphology(word, out);
    }
  }
  out += lines.substr(written);
}

void write_conllu(const Sentence& sentence, Tagset tagset, Draft& draft) {
  std::string& out = draft.text;
  out += sentence.starts_paragraph ? "# newpar\n# sent_id = " : "# sent_id = ";
  const std::size_t start = draft.ids.emplace_back(Draft::Id{out.size(), {}}).offset;
  const std::string written = written_out(sentence);
  out.append("\n# text = ").append(written) += '\n';
  for_each_token(sentence, [&](const std::string& form, std::size_t first, std::size_t count) {
    std::string_view misc = sentence.words[first + count - 1].space_after ? "_" : "SpaceAfter=No";
    if (count > 1) {
      fmt::format_to(std::back_inserter(out), "{}-{}\t{}\t_\t_\t_\t_\t_\t_\t_\t{}\n", first + 1,
                     first + count, form, std::exchange(misc, "_"));
    }
    for (std::size_t index = first; index < first + count; ++index) {
      const Word& word = sentence.words[index];
      out.append(std::to_string(index + 1)).append("\t").append(word.form);
      out.append("\t").append(or_blank(word.lemma));
      out.append("\t").append(tagset == Tagset::upos ? or_blank(word.tag) : "_");
      out.append("\t").append(or_blank(tagset == Tagset::upos ? word.xpos : word.tag));
      out.append("\t").append(or_blank(word.features));
      out.append("\t_\t_\t_\t").append(misc) += '\n';
    }
  });
  out += '\n';
  if (!text::is_ascii(written))
    out.replace(start, out.npos, text::normalise(std::string_view(out).substr(start)));
}

void write_vertical(const Sentence& sentence, bool has_morphology, std::string& out) {
  for (const Word& word : sentence.words) {
    (out += word.form) += '\t';
    out += or_blank(word.tag);
    if (has_morphology) append_morphology(word, out);
    out += '\n';
  }
  out += '\n';
}

void write_slashed(const Sentence& sentence, std::string& out) {
  for (const Word& word : sentence.words) {
    std::ranges::replace_copy(word.form, std::back_inserter(out), ' ', '_');
    out.append("/").append(or_blank(word.tag)).push_back(' ');
  }
  out.back() = '\n';
}

void write_json(const Sentence& sentence, const Writing& writing, std::string& out) {
  text::JsonWriter json(out);
  const auto write_word = [&](const Word& word) {
    json.object([&] {
      json.member("form", word.form);
      json.member("tag", word.tag);
      if (writing.has_morphology) {
        json.member("lemma", word.lemma);
        json.member("features", word.features);
      }
      if (!word.xpos.empty()) json.member("xpos", word.xpos);
      json.member("probability", word.probability);
      json.member("start", word.start);
      json.member("end", word.end);
    });
  };
  json.object([&] {
    if (!writing.document.empty()) json.member("file", io::printable_name(writing.document));
    json.member("text", sentence.text.empty() ? written_out(sentence) : sentence.text);
    json.member("start", sentence.words.front().start);
    json.member("end", sentence.words.back().end);
    json.member("tokens", [&] { json.array(sentence.words, write_word); });
  });
  out += '\n';
}

}  // namespace

void Draft::add(const Sentence& sentence, const Writing& writing) {
  sentences += sentence.words.empty() ? 0 : 1;
  words += sentence.words.size();
  if (!sentence.layout.lines.empty()) {
    fill_layout(sentence, writing, *this);
  } else if (sentence.words.empty()) {
    return;
  } else if (writing.format == Format::conllu) {
    write_conllu(sentence, writing.tagset, *this);
  } else if (writing.format == Format::vertical) {
    write_vertical(sentence, writing.has_morphology, text);
  } else if (writing.format == Format::slashed) {
    write_slashed(sentence, text);
  } else {
    write_json(sentence, writing, text);
  }
}

void Numbering::begin(const Writing& writing) {
  document_ = io::printable_name(writing.document);
  starts_document_ = writing.format == Format::conllu && !document_.empty();
}

std::string Numbering::finish(const Draft& draft) {
  const std::string_view text = draft.text;
  std::string out;
  std::size_t written = 0;
  if (draft.sentences > 0 && std::exchange(starts_document_, false)) {
    written =
        text.starts_with("# global.columns") ? text.find('\n') + 1 : text.find_first_not_of('\n');
    out = text.substr(0, written);
    if (text.substr(0, text.find('\t')).find("# newdoc") == std::string_view::npos) {
      out += fmt::format("# newdoc id = {}\n", document_);
    }
  }
  for (const auto& [offset, given] : draft.ids) {
    out += text.substr(written, offset - written);
    written = offset;
    ++count_;
    out += unique(given.empty() ? std::to_string(count_) : given);
  }
  return out += text.substr(written);
}

std::string Numbering::unique(const std::string& id) {
  if (document_.empty() || used_ids_.insert(text::hash_of(id)).second) return id;
  std::string name = document_;
  std::ranges::replace_if(name, [](char byte) { return byte == ' ' || byte == '/'; }, '_');
  name += '-' + id;
  while (!used_ids_.insert(text::hash_of(name)).second) name += fmt::format("-{}", count_);
  return name;
}

}  // namespace interlin::tagger
