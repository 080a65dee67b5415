#include "interlin/hmm_files/summary_rows.hpp"

#include <algorithm>
#include <cmath>
#include <string>

#include "interlin/text/strings.hpp"
#include "interlin/text/unicode.hpp"

namespace interlin::hmm_files {
namespace {

constexpr std::size_t most_closing_rows = 16;

enum class Name { none, statistic, sum };

Name kind_of_name(std::string_view label) {
  constexpr std::string_view statistics =
      "count average avg mean median mode min minimum max maximum range 25% 50% 75% sd std stdev "
      "stddev standard dev deviation var variance mittelwert moyenne promedio media";
  std::string folded = text::fold_case(label);
  std::erase_if(folded, [](char byte) { return byte == '.' || byte == ':'; });
  const std::vector<std::string_view> words = text::split(folded, ' ');
  if (words.empty()) return Name::none;
  if (text::is_among(words.back(), "total totals subtotal") ||
      (words.size() == 1 &&
       text::is_among(folded, "sum summe gesamt gesamtergebnis somme suma totale")))
    return Name::sum;
  return std::ranges::all_of(words, [&](auto word) { return text::is_among(word, statistics); })
             ? Name::statistic
             : Name::none;
}

/// The sums of some rows.
class Totals {
 public:
  explicit Totals(std::span<const std::span<const double>> columns)
      : columns_(columns), sums_(columns.size()) {}

  void add(std::size_t row) {
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const double value = columns_[column][row];
      if (std::isnan(value)) continue;
      sums_[column].total += value;
      ++sums_[column].count;
      sums_[column].nonzero += value != 0 ? 1 : 0;
    }
  }

  /// Whether half of a row's numbers or more are these sums, or their means. Without a name to
  /// vouch for it, a row must be the exact sum, and of several numbers.
  bool explain(std::size_t row, bool is_named) const {
    std::size_t numbers = 0;
    std::size_t explained = 0;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      const double value = columns_[column][row];
      const auto& [total, count, nonzero] = sums_[column];
      const auto is_near = [&](double other) {
        return std::abs(value - other) <= (is_named ? 0.01 : 1e-9) * std::abs(value);
      };
      if (std::isnan(value)) continue;
      ++numbers;
      const bool fits = is_named ? count > 0 && (is_near(total) || is_near(total / count))
                                 : nonzero >= 3 && value != 0 && is_near(total);
      explained += fits ? 1 : 0;
    }
    return explained > 0 && (is_named ? 2 : 1) * explained >= numbers;
  }

 private:
  struct Sum {
    double total = 0;
    std::size_t count = 0;
    std::size_t nonzero = 0;
  };

  std::span<const std::span<const double>> columns_;
  std::vector<Sum> sums_;
};

class Finder {
 public:
  Finder(std::span<const LabelledRow> rows, const text::Vocabulary& labels,
         std::span<const std::span<const double>> columns)
      : rows_(rows), columns_(columns), all_(columns), uses_(labels.size()) {
    for (text::WordId label = 0; label < labels.size(); ++label)
      names_.push_back(kind_of_name(labels[label]));
    std::size_t names = 0;
    for (const LabelledRow& row : rows) {
      if (row.label != text::no_word && uses_[row.label]++ == 0 && name_of(row) == Name::none)
        ++names;
    }
    const auto is_plain = [&](const LabelledRow& row) { return name_of(row) == Name::none; };
    lists_names_ = 2 * names > static_cast<std::size_t>(std::ranges::count_if(rows, is_plain));
  }

  SummaryRows find() && {
    std::size_t end = rows_.size();
    while (end > 1 && rows_.size() - end < most_closing_rows && may_close(rows_[end - 1])) --end;
    find_within(end);
    const std::span<const LabelledRow> closing = rows_.subspan(end);
    const bool adds_up = std::ranges::any_of(
        closing, [&](const LabelledRow& row) { return all_.explain(row.index, true); });
    for (const LabelledRow& row : closing)
      (adds_up || !lists_names_ ? found_.sure : found_.doubtful).push_back(row.index);
    return std::move(found_);
  }

 private:
  Name name_of(const LabelledRow& row) const {
    return row.label == text::no_word ? Name::none : names_[row.label];
  }
  bool is_unique(const LabelledRow& row) const {
    return row.label != text::no_word && uses_[row.label] == 1;
  }
  bool may_close(const LabelledRow& row) const {
    return is_unique(row) && (name_of(row) != Name::none || row.is_odd);
  }

  /// Goes through the rows before the closing ones, which start at `end`.
  void find_within(std::size_t end) {
    Totals group(columns_);
    std::vector<bool> always_adds_up(uses_.size(), true);
    std::vector<const LabelledRow*> suspects;
    for (const LabelledRow& row : rows_.first(end)) {
      const bool is_suspect = name_of(row) != Name::none || row.is_odd;
      const bool adds_up =
          is_suspect && (group.explain(row.index, true) || all_.explain(row.index, true));
      if (is_suspect) {
        always_adds_up[row.label] = always_adds_up[row.label] && adds_up;
        suspects.push_back(&row);
      }
      if (!is_suspect && &row == &rows_[end - 1] &&
          (is_unique(row) || row.label == text::no_word) && all_.explain(row.index, false)) {
        (is_unique(row) ? found_.sure : found_.doubtful).push_back(row.index);
      } else if (adds_up || name_of(row) == Name::sum) {
        group = Totals(columns_);
      } else {
        group.add(row.index);
        all_.add(row.index);
      }
    }
    judge(suspects, always_adds_up);
  }

  /// `always_adds_up` tells that of the rows of each label.
  void judge(std::span<const LabelledRow* const> suspects,
             const std::vector<bool>& always_adds_up) {
    for (const LabelledRow* row : suspects) {
      const bool is_sum = name_of(*row) == Name::sum;
      // One row may match by chance, so it also takes the name of a sum.
      if (is_unique(*row) ? is_sum && (always_adds_up[row->label] || !lists_names_)
                          : always_adds_up[row->label]) {
        found_.sure.push_back(row->index);
      } else if (is_sum || (row->is_odd && always_adds_up[row->label])) {
        found_.doubtful.push_back(row->index);
      }
    }
  }

  std::span<const LabelledRow> rows_;
  std::span<const std::span<const double>> columns_;
  /// Of the data so far.
  Totals all_;
  // For each label.
  std::vector<std::size_t> uses_;
  std::vector<Name> names_;
  /// Most rows have a name of their own, so "Max" and "Total" may be names too.
  bool lists_names_ = false;
  SummaryRows found_;
};

}  // namespace

SummaryRows find_summary_rows(std::span<const LabelledRow> rows, const text::Vocabulary& labels,
                              std::span<const std::span<const double>> columns) {
  return Finder(rows, labels, columns).find();
}

}  // namespace interlin::hmm_files
