#include <algorithm>
#include <map>
#include <string>
#include <utility>

#include "interlin/document/markup_reader.hpp"
#include "interlin/document/readers.hpp"
#include "interlin/io/zip_archive.hpp"
#include "interlin/text/strings.hpp"

namespace interlin::document {
namespace {

using text::is_among;

class DocxReader : public MarkupReader {
 public:
  using MarkupReader::MarkupReader;

  void characters(std::string_view text) override {
    if (ancestor() != "t" || run_.is_hidden || collector().is_hidden()) return;
    bytes_by_language_[run_.language] += text.size();
    MarkupReader::characters(text);
  }

  /// Where the package has each of its parts, by their type.
  const std::map<std::string, std::string>& parts() const { return parts_; }

  /// Puts first the language that the runs of most of the text name, if they name one.
  void add_main_language() {
    const auto most = std::ranges::max_element(bytes_by_language_, {},
                                               [](const auto& each) { return each.second; });
    if (most != bytes_by_language_.end()) collector().add_language(most->first);
    collector().add_language(eastern_language_);
  }

 private:
  Role role_of(std::string_view element, const XmlAttributes& attributes) override {
    if (element == "Override") {
      const std::string_view type = attributes["ContentType"];
      parts_[std::string(type.substr(type.rfind('.') + 1))] = attributes["PartName"];
    }
    if (element == "r") run_ = {};
    if (ancestor() == "rPr") read_property(element, attributes);
    if (element == "noBreakHyphen") collector().add_text("\u2011");
    if (element == "p" && !std::exchange(paragraph_goes_on_, false) && !collector().is_hidden()) {
      collector().end_paragraph();
    }
    if (element == "t" && run_.is_raised) return Role::raised;
    if (is_among(element, "tab br cr") && ancestor() == "r") return Role::space;
    if (is_among(element, "del moveFrom Fallback rt rPrChange")) return Role::hidden;
    if (is_among(element, "txbxContent footnote endnote")) return Role::note;
    return element == "tc" ? Role::block : Role::none;
  }

  void read_property(std::string_view element, const XmlAttributes& attributes) {
    const std::string_view owner = ancestor(1);
    // A paragraph whose mark is deleted runs into the next.
    if (owner == "pPr" && element == "del") paragraph_goes_on_ = true;
    if (owner == "r" && element == "vanish")
      run_.is_hidden = !is_among(attributes["val"], "0 false off");
    if (owner == "r" && element == "vertAlign") run_.is_raised = attributes["val"] == "superscript";
    if (owner == "r" && element == "lang") {
      run_.language = attributes["val"];
      if (eastern_language_.empty()) eastern_language_ = attributes["eastAsia"];
    }
    if (owner == "rPrDefault" && element == "lang") {
      for (const char* script : {"val", "eastAsia", "bidi"})
        collector().add_language(attributes[script]);
    }
  }

  struct Run {
    bool is_hidden = false;
    bool is_raised = false;
    std::string language;
  };

  Run run_;
  bool paragraph_goes_on_ = false;
  std::map<std::string, std::size_t> bytes_by_language_;
  std::string eastern_language_;
  std::map<std::string, std::string> parts_;
};

}  // namespace

Document read_docx(std::string_view bytes, const std::string& name, Allowance allowance) {
  const io::ZipArchive archive(bytes, name, most_document_bytes);
  DocxReader reader(name, std::move(allowance));
  reader.read_xml(archive.open("[Content_Types].xml"));
  const auto path_of = [&](const std::string& type) {
    const auto found = reader.parts().find(type + "+xml");
    return found == reader.parts().end()
               ? ""
               : found->second.substr(found->second.starts_with('/') ? 1 : 0);
  };
  reader.read_xml(archive.open(path_of("main").empty() ? "word/document.xml" : path_of("main")));
  reader.add_main_language();
  for (const char* type : {"footnotes", "endnotes", "styles"}) {
    if (archive.has(path_of(type))) reader.read_xml(archive.open(path_of(type)));
  }
  return reader.finish();
}

}  // namespace interlin::document
