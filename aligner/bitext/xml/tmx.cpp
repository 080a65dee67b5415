#include "aligner/bitext/xml/xml_records.hpp"

namespace interlin::aligner {
namespace {

class TmxRecords : public XmlRecords {
 public:
  explicit TmxRecords(const BitextFiles& files) : XmlRecords(files, "tmx") {}

 private:
  void open(std::string_view element, std::string_view parent,
            const XmlAttributes& attributes) override {
    if (element == "header") {
      suggest_source(attributes["srclang"]);
    } else if (element == "tu") {
      suggest_source(attributes["srclang"]);
      begin_unit(attributes["tuid"]);
      variants_.clear();
    } else if (element == "tuv") {
      language_ = attributes["lang"];
    } else if (element == "seg" && parent == "tuv" && is_in_unit()) {
      variants_.push_back({begin_text(), language_});
    }
  }

  void close_unit(const std::string& id) override { add_pairs(id, variants_, State::pair); }

  std::string language_;
  std::vector<Variant> variants_;
};

}  // namespace

std::unique_ptr<RecordReader> open_tmx(const BitextFiles& files) {
  return std::make_unique<TmxRecords>(files);
}

}  // namespace interlin::aligner
