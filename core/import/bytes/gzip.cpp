#include "core/import/bytes/input.h"

#include <isa-l/igzip_lib.h>

namespace twintrace {
namespace {

class GzipInput : public Input
{
public:
    explicit GzipInput(Input& packed) : Input(packed.path(), packed.stop()), m_packed(packed) { startMember(); }

    std::optional<Text> damage() const override { return m_damage ? m_damage : m_packed.damage(); }

private:
    void startMember()
    {
        isal_inflate_init(&m_state);
        m_state.crc_flag = ISAL_GZIP;
    }

    std::size_t produce(std::span<char> target) override
    {
        // ISA-L cannot resume inside a member's header, whose extra field alone can take 64 KiB.
        constexpr std::size_t lookahead = 128 << 10;
        std::size_t size = 0;
        while (size == 0 && !m_damage) {
            const std::string_view packed = m_packed.peek(lookahead);
            if (m_state.block_state == ISAL_BLOCK_FINISH) {
                if (!isGzip(packed)) {
                    if (packed.find_first_not_of(std::string_view("\0\r\n", 3)) != std::string_view::npos)
                        m_damage = damagedHere();
                    break;
                }
                startMember();
            }
            m_state.next_in = reinterpret_cast<std::uint8_t*>(const_cast<char*>(packed.data()));
            m_state.avail_in = std::uint32_t(packed.size());
            m_state.next_out = reinterpret_cast<std::uint8_t*>(target.data());
            m_state.avail_out = std::uint32_t(target.size());
            const int status = isal_inflate(&m_state);
            const std::size_t used = packed.size() - m_state.avail_in;
            m_packed.skip(used);
            m_offset += std::int64_t(used);
            size = target.size() - m_state.avail_out;
            if (status == ISAL_INCORRECT_CHECKSUM)
                m_damage = Text::tr("The gzip checksum before byte %1 is wrong.").arg(m_offset);
            else if (status < 0)
                m_damage = damagedHere();
            else if (size == 0 && used == 0 && m_state.block_state != ISAL_BLOCK_FINISH)
                m_damage = Text::tr("The gzip data is cut off at byte %1.").arg(m_offset);
        }
        return size;
    }

    Text damagedHere() const { return Text::tr("The gzip data is damaged near byte %1.").arg(m_offset); }

    Input& m_packed;
    inflate_state m_state{};
    std::int64_t m_offset = 0;
    std::optional<Text> m_damage;
};

} // namespace

bool isGzip(std::string_view head)
{
    return head.starts_with("\x1f\x8b");
}

std::unique_ptr<Input> inflated(Input& packed)
{
    return std::make_unique<GzipInput>(packed);
}

} // namespace twintrace
