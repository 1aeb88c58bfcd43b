#include "core/trace/files.h"

#include "core/trace/job.h"

#include <QSaveFile>

namespace twintrace {

void writeFileAtomically(const QString& path, const QByteArray& content)
{
    QSaveFile file(path);
    // This version of commit() misses an error in its own last flush.
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size() || !file.flush() || !file.commit())
        throw Error(Text::tr("Cannot write %1: %2.").arg(path).arg(file.errorString()));
}

} // namespace twintrace
