#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "interlin/tagger/trainer.hpp"
#include "tagger/tagging/engine.hpp"
#include "tagger/training/analysed_text.hpp"
#include "tagger/training/corpus.hpp"
#include "tagger/training/unsupervised/completion.hpp"

namespace interlin::tagger {

/// One run of training: reads the sources, then takes the steps that their evidence calls for. Give
/// it treebanks before running text, so that the text is cut by their conventions.
class ModelBuilder {
 public:
  /// The arguments must outlive the builder.
  ModelBuilder(const TrainingOptions& options, const Lexicon& lexicon, const Execution& execution)
      : options_(options), lexicon_(lexicon), execution_(execution) {}

  void add(const Source& corpus, const InputOptions& input);
  void add_raw(const Source& text, const InputOptions& input);

  /// Notes the accuracy on `gold` as it goes. Throws Error if there is nothing to learn from.
  /// `encoder` has its own, or is empty.
  std::shared_ptr<const Engine> build(const EncoderSource& encoder,
                                      std::span<const Sentence> gold) &&;

 private:
  void begin_reading(const Source& source) const;
  void add_running_text(const std::string& path, const InputOptions& input);
  void keep_spacing(const Sentence& sentence);
  const segment::Conventions& conventions();
  void require_evidence() const;
  Model estimate(const Completion& completion, bool reweights) const;

  const TrainingOptions& options_;
  const Lexicon& lexicon_;
  const Execution& execution_;
  Corpus corpus_;
  AnalysedText analysed_;
  Clitics::Counter clitics_;
  /// The first sentences that show how they were written, and what has been learned from them.
  std::vector<segment::Sentence> written_;
  std::size_t written_words_ = 0;
  std::optional<segment::Conventions> conventions_;
};

}  // namespace interlin::tagger
