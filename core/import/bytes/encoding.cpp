#include "core/import/bytes/input.h"

#include <QStringDecoder>

namespace twintrace {
namespace {

class DecodedInput : public Input
{
public:
    DecodedInput(Input& text, QStringConverter::Encoding encoding)
        : Input(text.path(), text.stop()), m_text(text), m_decoder(encoding)
    {
    }

    std::optional<Text> damage() const override { return m_text.damage(); }

private:
    std::size_t produce(std::span<char> target) override
    {
        if (m_rest.empty()) {
            const std::string_view encoded = m_text.peek(64 << 10);
            m_text.skip(encoded.size());
            m_block = m_encoder(QString(m_decoder(QByteArrayView(encoded))));
            m_rest = {m_block.constData(), std::size_t(m_block.size())};
        }
        const std::size_t size = m_rest.copy(target.data(), target.size());
        m_rest.remove_prefix(size);
        return size;
    }

    Input& m_text;
    QStringDecoder m_decoder;
    QStringEncoder m_encoder{QStringConverter::Utf8};
    QByteArray m_block;
    std::string_view m_rest;
};

} // namespace

std::unique_ptr<Input> asUtf8(Input& text)
{
    const auto encoding = QStringConverter::encodingForData(QByteArrayView(text.peek(4)));
    if (encoding == QStringConverter::Utf8)
        text.skip(3);
    else if (encoding)
        return std::make_unique<DecodedInput>(text, *encoding);
    return nullptr;
}

} // namespace twintrace
