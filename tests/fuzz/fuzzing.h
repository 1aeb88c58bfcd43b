#pragma once

#include <QFile>
#include <QTemporaryDir>

#include <cstdint>

namespace twintrace::fuzz {

inline void require(bool holds)
{
    if (!holds)
        std::abort();
}

/// The path of a temporary file that holds the input until the next call.
inline QString asFile(const QString& name, const std::uint8_t* data, std::size_t size)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath(name));
    require(file.open(QIODevice::WriteOnly));
    require(file.write(reinterpret_cast<const char*>(data), qint64(size)) == qint64(size));
    return file.fileName();
}

} // namespace twintrace::fuzz
