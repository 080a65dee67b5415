#pragma once

#include <cstddef>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "interlin/aligner/bitext.hpp"
#include "interlin/aligner/correction.hpp"
#include "interlin/aligner/variant.hpp"
#include "interlin/execution/encoder_source.hpp"
#include "interlin/execution/execution.hpp"

namespace interlin::aligner {

struct Model;
namespace beads {
struct ModelStems;
}  // namespace beads

/// A pretrained encoder as further evidence for links.
struct EncoderOptions : EncoderSource {
  /// The most distinct pairs that are encoded. In training, the model carries what it learns from
  /// them to the rest.
  std::size_t pairs = 5000;
};

inline OptionTable table_of(EncoderOptions& options) {
  return table_of(static_cast<EncoderSource&>(options)) +
         OptionTable{
             option::integer("encoded_pairs", "N", options.pairs, {1}, "the most pairs to encode")};
}

/// A trained model. Copies share it, and any number of threads may use it at once.
class Aligner {
 public:
  /// Throws Error for a damaged, foreign or newer file.
  static Aligner load(const std::string& path, const Execution& execution = {});
  /// Throws Error for a file that it was trained on.
  void save(const std::string& path) const;

  /// The same for a model file's bytes. `name` is what an error calls them.
  static Aligner from_bytes(std::string_view bytes, const std::string& name = "the bytes");
  std::string to_bytes() const;

  /// The model for bitexts whose languages are the other way round.
  Aligner swapped(const Execution& execution = {}) const;

  /// The same model, which also asks an encoder in each call on a bitext. Such a call reads the
  /// whole bitext before it answers. The encoder is not saved.
  Aligner with_encoder(EncoderOptions encoder) const;
  const EncoderOptions& encoder() const { return encoder_; }

  /// For the library itself.
  explicit Aligner(std::shared_ptr<const Model> model, std::vector<std::string> texts = {})
      : model_(std::move(model)), texts_(std::move(texts)) {}
  const Model& model() const { return *model_; }
  /// The files that it was loaded or trained from, which no result may replace.
  std::vector<std::string> inputs() const;
  /// Its words as the pairing of sentences sees them. All copies share the first call's result.
  const beads::ModelStems& stems() const;

 private:
  struct Stems {
    std::once_flag is_made;
    std::shared_ptr<const beads::ModelStems> value;
  };

  std::shared_ptr<const Model> model_;
  std::vector<std::string> texts_;
  std::string model_file_;
  EncoderOptions encoder_;
  std::shared_ptr<Stems> stems_ = std::make_shared<Stems>();
};

struct TrainingOptions {
  /// None: `best`.
  std::optional<Variant> variant = {};
  /// Treat House and house as different words.
  bool keep_case = false;

  /// Words that are known to be translations, and a file of more.
  std::vector<TextPair> seeds = {};
  std::string seed_dictionary = {};

  /// Pairs that a person has linked, and a file of more, as `LinkFormat::tokens` writes them. They
  /// come back as given, and the model links other pairs by the same conventions.
  std::vector<Correction> corrections = {};
  std::string corrections_file = {};

  /// A model, or its file, to train further. Its variant and its text settings hold.
  std::variant<std::monostate, Aligner, std::string> continue_from = {};
  /// A file that is rewritten after every pass, and removed once the results are safe. If it
  /// exists, training resumes from it and gives the model of an unbroken run.
  std::string checkpoint = {};
  /// Where the model is saved, together with the call's other files.
  std::string save_model = {};

  /// It serves the call that trains. The model keeps only what it has learned from it.
  EncoderOptions encoder = {};
};

inline OptionTable table_of(TrainingOptions& options) {
  using namespace option;
  return OptionTable{
             choice("variant", options.variant, variant_names,
                    "the model to train (default: best)"),
             flag("keep_case", options.keep_case, "treat House and house as different words"),
             input("seed_dictionary", options.seed_dictionary,
                   "known translations, to start training from"),
             input("corrections_file", options.corrections_file,
                   "pairs that you have linked, to learn your conventions from")
                 .with_flag("corrections"),
             {.name = "continue_from",
              .kind = Option::Kind::input,
              .value = "MODEL",
              .help = "train this saved model further, on the bitext",
              .assign = [&options](const std::string& path) { options.continue_from = path; },
              .flag = "continue"},
             output("checkpoint", options.checkpoint,
                    "save each pass here, and resume from it after a crash"),
             output("save_model", options.save_model, "also save the model that is trained",
                    "MODEL")} +
         table_of(options.encoder);
}

/// A call's model: one to train on the call's own bitext, or one that is there already. With the
/// latter, links and scores stream in flat memory, and a pipe is answered line by line.
using ModelSource = std::variant<TrainingOptions, Aligner>;

/// The ranks of `execution.cluster` share the work.
Aligner train(const Bitext& bitext, const TrainingOptions& options = {},
              const Execution& execution = {});

}  // namespace interlin::aligner
