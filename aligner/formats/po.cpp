#include <cstdlib>
#include <mutex>
#include <utility>

#include <gettext-po.h>
#include <sys/mman.h>

#include <fmt/core.h>

#include "aligner/formats/formats.hpp"
#include "aligner/formats/languages.hpp"
#include "interlin/io/descriptor.hpp"
#include "interlin/io/file_name.hpp"
#include "interlin/io/line_reader.hpp"
#include "interlin/io/text_source.hpp"
#include "interlin/segment/markup.hpp"
#include "interlin/text/breaker.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::aligner {
namespace {

using Catalogue = std::unique_ptr<po_file, decltype(&po_file_free)>;
using Messages = std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)>;

/// What libgettextpo's callbacks, which carry no context, report to.
struct Parse {
  std::string name;
  std::size_t repeated = 0;
};
thread_local Parse parse;

void on_problem(int severity, po_message_t /*message*/, const char* /*file*/, std::size_t line,
                std::size_t /*column*/, int /*multiline*/, const char* problem) {
  if (severity == PO_SEVERITY_WARNING) return;
  if (std::string_view(problem).starts_with("end-of-line")) --line;  // It has counted that end.
  throw Error(fmt::format("{}: line {}: {}; mend the entry, which `msgfmt --check` can help with",
                          parse.name, line, problem));
}

/// Reading has one problem with two places: a message that is defined again. The first stands.
constexpr po_xerror_handler handler = {on_problem, [](auto...) { ++parse.repeated; }};

/// libgettextpo opens only plain files, by name, so it gets a copy in UTF-8.
void copy_as_utf8(const BitextFiles& files, const io::Descriptor& copy) {
  constexpr std::string_view header = "\"Content-Type:";
  constexpr std::string_view utf8_header = R"("Content-Type: text/plain; charset=UTF-8\n")";
  const std::string& path = files.paths.front();
  io::LineReader lines(io::open_declared_text(path, files.encoding, {header, "charset"}),
                       io::input_name(path),
                       {.encoding = files.encoding, .max_line_bytes = max_side_bytes});
  std::string text;
  bool in_header = false;
  try {
    for (std::string_view line; lines.next(line); text += '\n') {
      if (line.starts_with("msg")) in_header = text.ends_with("msgid \"\"\n");
      text += in_header && line.starts_with(header) ? utf8_header : line;
    }
  } catch (const io::BadLine& problem) {
    throw Error(problem.message());  // An entry spans several lines, so one cannot be left out.
  }
  copy.write(text);
}

struct NumberForms {
  const char* singular;
  const char* plural;  ///< Null where the entry has only one form.
};

NumberForms number_forms(po_message_t message) {
  // Languages with six forms, such as Arabic, start with zero, one, two and a few.
  if (po_message_msgstr_plural(message, 5) != nullptr) {
    return {po_message_msgstr_plural(message, 1), po_message_msgstr_plural(message, 3)};
  }
  return {po_message_msgstr(message), po_message_msgstr_plural(message, 1)};
}

class PoRecords : public RecordReader {
 public:
  explicit PoRecords(const BitextFiles& files) : name_(io::input_name(files.paths.front())) {
    const io::Descriptor copy(::memfd_create("catalogue", MFD_CLOEXEC), name_);
    copy_as_utf8(files, copy);
    static std::mutex library_state;
    const std::scoped_lock lock(library_state);
    parse = {name_};
    catalogue_.reset(
        po_file_read(fmt::format("/proc/self/fd/{}", copy.number()).c_str(), &handler));
    if (!catalogue_) throw Error(fmt::format("{}: cannot read a temporary copy", name_));
    messages_.reset(po_message_iterator(catalogue_.get(), nullptr));
    for (; parse.repeated > 0; --parse.repeated) leave_out("repeated");
  }

  bool next(Record& record) override {
    if (plural_ != nullptr) {
      po_message_t message = std::exchange(plural_, nullptr);
      return give(record, id_ + "/plural", po_message_msgid_plural(message),
                  number_forms(message).plural);
    }
    po_message_t message = next_usable();
    if (message == nullptr) return false;
    const auto [singular, plural] = number_forms(message);
    if (plural != nullptr && *plural != '\0') plural_ = message;
    const char* context = po_message_msgctxt(message);
    return give(record, context ? fmt::format("{}:{}", entry_, context) : std::to_string(entry_),
                po_message_msgid(message), singular);
  }

  std::string name() const override { return name_; }
  std::string place() const override { return fmt::format("entry {}", entry_); }

  /// Messages are in English, by gettext's convention.
  BySide<std::string> languages() const override {
    const char* header = po_file_domain_header(catalogue_.get(), nullptr);
    const std::unique_ptr<char, decltype(&std::free)> language(
        header == nullptr ? nullptr : po_header_field(header, "Language"), std::free);
    return {"en", language ? canonical_tag(language.get()) : ""};
  }

 private:
  po_message_t next_usable() {
    while (po_message_t message = po_next_message(messages_.get())) {
      const std::string_view source = po_message_msgid(message);
      if (source.empty()) continue;  // The header.
      ++entry_;
      if (po_message_is_obsolete(message) != 0) {
        leave_out("obsolete");
      } else if (text::trim(number_forms(message).singular).empty()) {
        leave_out("untranslated");
      } else if (po_message_is_fuzzy(message) != 0) {
        leave_out("fuzzy");
      } else if (source == "translator-credits") {
        leave_out("not for translation");
      } else {
        return message;
      }
    }
    return nullptr;
  }

  bool give(Record& record, std::string id, std::string_view source, std::string_view target) {
    if (!text::is_valid_utf8(id) || !text::is_valid_utf8(source) || !text::is_valid_utf8(target)) {
      throw Error(fmt::format("{}: {}: its escapes spell invalid UTF-8; write the characters",
                              name_, place()));
    }
    id_ = std::move(id);
    source_ = source;
    target_ = target;
    segment::remove_mnemonics(source_, target_);
    record = {.id = id_, .source = text::trim(source_), .target = text::trim(target_)};
    return true;
  }

  std::string name_;
  Catalogue catalogue_{nullptr, po_file_free};
  Messages messages_{nullptr, po_message_iterator_free};
  po_message_t plural_ = nullptr;  // The entry whose plural comes next.
  std::size_t entry_ = 0;
  std::string id_;
  std::string source_;
  std::string target_;
};

}  // namespace

std::unique_ptr<RecordReader> open_po(const BitextFiles& files) {
  return std::make_unique<PoRecords>(files);
}

}  // namespace interlin::aligner
