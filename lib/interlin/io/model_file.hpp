#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <ranges>
#include <string>
#include <string_view>
#include <type_traits>

#include "interlin/io/byte_source.hpp"
#include "interlin/io/sink.hpp"

// A model file is a Boost.Serialization binary archive behind a header that says what it holds and
// how to check it; docs/reference/model-files.md has the layout. The archive holds only fixed-width
// values and flat arrays of them, so it does not depend on Boost's version.

namespace interlin::io {

/// The numbers are written to files, so they never change.
enum class ModelKind : std::uint32_t { aligner = 1, tagger = 2, checkpoint = 3, alignments = 4 };

struct ModelFormat {
  ModelKind kind;
  /// The version written, and the newest that can be read.
  std::uint32_t version;
};

/// A number, an enumeration, or a struct of them without padding. Any bytes must be a valid value,
/// which rules out `bool`.
template <class T>
concept FlatValue = std::is_trivially_copyable_v<T> && !std::is_pointer_v<T> &&
                    !std::is_same_v<T, bool> && !std::ranges::view<T>;

class ModelWriter {
 public:
  /// Writes flat values, and strings or vectors of them.
  template <class... Fields>
  void write(const Fields&... fields) {
    (write_field(fields), ...);
  }

  struct Archive;
  explicit ModelWriter(Archive& archive) : archive_(archive) {}

 private:
  template <class Field>
  void write_field(const Field& field) {
    if constexpr (FlatValue<Field>) {
      write_bytes(&field, sizeof field);
    } else {
      static_assert(FlatValue<typename Field::value_type>);
      write_field(std::uint64_t{field.size()});
      write_bytes(field.data(), field.size() * sizeof(typename Field::value_type));
    }
  }
  void write_bytes(const void* bytes, std::size_t size);

  Archive& archive_;
};

/// Passes a whole model file to `sink`, piece by piece. `save` is called twice, first to measure.
void write_model(ModelFormat format, const std::function<void(ModelWriter&)>& save,
                 const Sink& sink);

class ModelReader {
 public:
  /// Reads a whole file and checks its kind, version, length and checksum. Throws Error.
  ModelReader(ByteSource& source, std::string name, ModelFormat format);
  ModelReader(const std::string& path, ModelFormat format);
  ~ModelReader();

  /// The version that the file was written in.
  std::uint32_t version() const { return version_; }

  /// Reads what `ModelWriter::write` wrote, in the same order.
  template <class... Fields>
  void read(Fields&... fields) {
    (read_field(fields), ...);
  }

  /// Refuses the file unless `condition` holds. A checksum guards against accidents only, so check
  /// every size, index and number that later code relies on.
  void require(bool condition, std::string_view what) const;

  /// Refuses the file if anything is left unread.
  void finish() const;

 private:
  template <class Field>
  void read_field(Field& field) {
    if constexpr (FlatValue<Field>) {
      read_bytes(&field, sizeof field);
    } else {
      constexpr std::size_t element_size = sizeof(typename Field::value_type);
      std::uint64_t size = 0;
      read_field(size);
      require(size <= unread_ / element_size, "an array is longer than the file");
      field.resize(size);
      read_bytes(field.data(), size * element_size);
    }
  }
  void read_bytes(void* bytes, std::size_t size);

  struct Archive;
  std::unique_ptr<Archive> archive_;
  std::string name_;
  std::uint32_t version_ = 0;
  std::uint64_t unread_ = 0;
};

}  // namespace interlin::io
