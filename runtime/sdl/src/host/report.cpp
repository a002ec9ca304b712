#include "report.hpp"

#include <kiln/detail/io/text.hpp>

#include <set>

namespace kiln::detail {
namespace {

std::string json_string(std::string_view text) {
  std::string json = "\"";
  for (const char letter : text) {
    const auto code = static_cast<unsigned char>(letter);
    if (code < ' ' || letter == '"' || letter == '\\') {
      json += "\\u" + io::hexadecimal(code, 4);
    } else {
      json += letter;
    }
  }
  return json + '"';
}

class JsonReport final : public sdl::Report {
 public:
  void add(std::string_view name, std::int64_t value) override {
    add_json(name, std::to_string(value));
  }

  void add(std::string_view name, std::string_view text) override {
    add_json(name, json_string(text));
  }

  void add_json(std::string_view name, const std::string& value) {
    if (!names_.emplace(name).second) outcome_ = Error{"the report has \"", name, "\" twice"};
    members_ += (members_.empty() ? "  " : ",\n  ") + json_string(name) + ": " + value;
  }

  [[nodiscard]] Result<std::string> text() const {
    if (!outcome_) return outcome_.error();
    return "{\n" + members_ + "\n}\n";
  }

 private:
  std::set<std::string> names_;
  std::string members_;
  Result<void> outcome_;
};

}  // namespace

Result<std::string> report_text(sdl::Game& game, std::uint64_t ticks,
                                std::optional<std::uint64_t> allocations) {
  JsonReport report;
  report.add_json("ticks", std::to_string(ticks));
  // A string, because many JSON readers round numbers past 53 bits.
  report.add("hash", io::hexadecimal(game.hash(), 16));
  report.add_json("allocations", allocations ? std::to_string(*allocations) : "null");
  if (const std::optional<Connection>& connection = state_of(game.host()).connection) {
    report.add_json("online_player", std::to_string(connection->player));
    report.add_json("online_rollbacks", std::to_string(connection->rollbacks));
  }
  game.report(report);
  return report.text();
}

}  // namespace kiln::detail
