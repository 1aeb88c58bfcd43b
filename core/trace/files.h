#pragma once

#include <QByteArray>
#include <QString>

namespace twintrace {

/// Replaces the file whole or not at all. Throws Error.
void writeFileAtomically(const QString& path, const QByteArray& content);

} // namespace twintrace
