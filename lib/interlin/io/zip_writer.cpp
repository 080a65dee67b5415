#include "interlin/io/zip_writer.hpp"

#include <tuple>
#include <utility>

#include <zip.h>

#include <fmt/format.h>

#include "interlin/error.hpp"
#include "interlin/system/system.hpp"

namespace interlin::io {

ZipWriter::ZipWriter()
    : archive_(zip_open(file_.path().c_str(), ZIP_TRUNCATE, nullptr), zip_discard) {
  if (!archive_) fail();
}

void ZipWriter::add(const char* name, std::string content) {
  const std::string& kept = contents_.emplace_back(std::move(content));
  add_source(name, zip_source_buffer(archive_.get(), kept.data(), kept.size(), 0));
}

void ZipWriter::add_file(const char* name, const std::string& path) {
  add_source(name, zip_source_file(archive_.get(), path.c_str(), 0, -1));
}

void ZipWriter::add_source(const char* name, zip_source* source) {
  constexpr int usual_level = 6;
  constexpr zip_uint16_t first_day_of_2000 = (2000 - 1980) << 9 | 1 << 5 | 1;
  const zip_int64_t index = source == nullptr ? -1 : zip_file_add(archive_.get(), name, source, 0);
  if (index < 0) {
    zip_source_free(source);
    fail();
  }
  zip_set_file_compression(archive_.get(), index, ZIP_CM_DEFLATE, usual_level);
  zip_file_set_dostime(archive_.get(), index, 0, first_day_of_2000, 0);
  zip_file_set_external_attributes(archive_.get(), index, 0, ZIP_OPSYS_DOS, 0);
}

void ZipWriter::finish(const Sink& sink) {
  if (zip_close(archive_.get()) != 0) fail();
  std::ignore = archive_.release();
  // libzip has put a new file in the place of the one that is open.
  const Descriptor written(system::open(file_.path(), system::Opening::read), file_.path());
  file_.drop_name();
  written.copy_to(sink);
}

void ZipWriter::fail() const {
  throw Error(fmt::format(
      "cannot write an archive by way of {} (set TMPDIR to use another folder){}{}",
      temporary_folder(), archive_ ? ": " : "", archive_ ? zip_strerror(archive_.get()) : ""));
}

}  // namespace interlin::io
