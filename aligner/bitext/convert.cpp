#include "interlin/aligner/convert.hpp"

#include <fmt/format.h>

#include "aligner/bitext/file_list.hpp"
#include "aligner/bitext/partition.hpp"
#include "interlin/io/output_file.hpp"

namespace interlin::aligner {

void convert(const Bitext& bitext, const ConvertOutput& output, const Execution& execution) {
  if (output.path.empty()) throw UsageError("the output has no name");
  Partition partition(bitext,
                      {output.path, output.format, output.output_target, output.rejected, true});
  io::OutputSet outputs(list_files(bitext.paths()));
  partition.open([&](const std::string& path) {
    return [&file = outputs.open(path)](std::string_view bytes) { file.write(bytes); };
  });
  const auto records = open_records(bitext);
  BatchReader reader(*records,
                     {.skip_bad_lines = bitext.options().skip_bad_lines,
                      .languages = output.languages,
                      .whole_records = true,
                      .checks_tokens = false},
                     execution);
  execution.progress->begin("converting", 0);
  for (RecordBatch batch; reader.fill(batch); execution.progress->advance(batch.size()))
    partition.add(batch, reader.pair_count() - batch.size(), {}, reader.languages());
  partition.finish(execution);
  outputs.commit();
  for (const std::string& line : records->notes()) execution.progress->note(line);
  std::size_t others = 0;
  for (const auto& [state, count] : reader.left_out()) others += count;
  execution.progress->note(fmt::format("pairs: {}; other segments: {}; written: {}",
                                       reader.pair_count(), others, partition.kept_segments()));
}

}  // namespace interlin::aligner
