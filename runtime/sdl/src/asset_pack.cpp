#include <kiln/detail/asset_pack.hpp>

#include <kiln/detail/io/byte_reader.hpp>

namespace kiln::detail {

Result<std::vector<Asset>> read_assets(std::string_view pack) {
  constexpr std::string_view magic = "KILNASSETS1\n";
  std::vector<Asset> assets;
  if (pack.empty()) return assets;

  io::ByteReader reader{io::bytes_of(pack)};
  if (io::text_of(reader.take(magic.size())) != magic) {
    return Error{"Settings::assets is not a pack that this Kiln's kiln_add_assets has made"};
  }
  const auto count = reader.get<std::uint32_t>();
  while (assets.size() < count && reader.good()) {
    const auto kind = static_cast<Asset::Kind>(reader.get<std::uint8_t>());
    reader.expect(kind <= Asset::Kind::long_sound, "a file is of no known kind");
    assets.push_back(
        {kind, reader.get_text(), reader.get_text(), reader.get_text(), reader.get_text()});
  }
  if (!reader.good()) return Error{"Settings::assets is damaged: ", reader.problem()};
  return assets;
}

}  // namespace kiln::detail
