#include "ui/window/trace_drag.h"

#include <QMimeData>
#include <QUrl>

namespace twintrace {
namespace {

// Not URLs, so that a file manager cannot take a slip of the hand for a request to move the file.
constexpr QLatin1StringView slotMimeType("application/x-twintrace-slot");
constexpr QLatin1StringView shelfMimeType("application/x-twintrace-shelf");

} // namespace

TraceDrag TraceDrag::from(const QMimeData& content)
{
    if (content.hasFormat(slotMimeType))
        return {{}, content.data(slotMimeType) == "A" ? Side::A : Side::B};
    if (content.hasFormat(shelfMimeType))
        return {{QString::fromUtf8(content.data(shelfMimeType))}, {}};
    TraceDrag drag;
    if (content.hasImage())
        return drag; // a chart on its way out of the window
    for (const QUrl& url : content.urls()) {
        if (url.isLocalFile())
            drag.paths.append(url.toLocalFile());
    }
    return drag;
}

QMimeData* TraceDrag::toMimeData() const
{
    auto* content = new QMimeData;
    content->setData(slot ? slotMimeType : shelfMimeType, (slot ? letterOf(*slot) : paths.value(0)).toUtf8());
    return content;
}

} // namespace twintrace
