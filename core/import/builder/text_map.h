#pragma once

#include <QByteArray>
#include <QHash>

#include <string_view>

namespace twintrace {

/// Remembers what each distinct text was decoded to. QHash picks a vectorised hash at run time, which matters here:
/// most of a trace's bytes are looked up once.
template <typename Value>
class TextMap
{
public:
    /// Calls `make` only the first time that `text` is seen.
    template <typename Make>
    Value get(std::string_view text, Make make)
    {
        const auto found = m_values.constFind(QByteArray::fromRawData(text.data(), qsizetype(text.size())));
        if (found != m_values.constEnd())
            return *found;
        const Value value = make();
        m_values.insert(QByteArray(text.data(), qsizetype(text.size())), value);
        return value;
    }

    std::size_t size() const { return std::size_t(m_values.size()); }

private:
    QHash<QByteArray, Value> m_values;
};

} // namespace twintrace
