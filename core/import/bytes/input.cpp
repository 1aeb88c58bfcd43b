#include "core/import/bytes/input.h"

#include <QFile>

#include <algorithm>

namespace twintrace {
namespace {

class FileInput : public Input
{
public:
    FileInput(const QString& path, const Job& job) : Input(path, job.stop), m_file(path), m_progress(job.progress)
    {
        if (!m_file.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            throw unreadable();
        m_size = m_file.size();
    }

    bool isPlainFile() const override { return !m_file.isSequential() && !path().startsWith(u':'); }

    void noteBytesRead(std::int64_t bytes) override
    {
        if (m_progress && bytes > m_reported && bytes <= m_size) {
            m_reported = bytes;
            m_progress(double(bytes) / double(m_size));
        }
    }

private:
    Error unreadable() const { return Error(Text::tr("%1 cannot be read: %2.").arg(path()).arg(m_file.errorString())); }

    std::size_t produce(std::span<char> target) override
    {
        const qint64 size = m_file.read(target.data(), qint64(target.size()));
        if (size < 0)
            throw unreadable();
        m_done += size;
        noteBytesRead(m_done);
        return std::size_t(size);
    }

    QFile m_file;
    std::function<void(double)> m_progress;
    qint64 m_size = 0;
    qint64 m_done = 0;
    qint64 m_reported = 0;
};

} // namespace

std::string_view Input::peek(std::size_t size)
{
    if (m_ahead.size() - m_position < size && !m_ended) {
        // Reading twice as far keeps a run of small skips from moving the same bytes again and again.
        constexpr std::size_t mostExtra = 1 << 20;
        m_ahead.erase(0, m_position);
        m_position = 0;
        const std::size_t held = m_ahead.size();
        m_ahead.resize(size + std::min(size, mostExtra));
        m_ahead.resize(held + fill(std::span(m_ahead).subspan(held)));
    }
    return std::string_view(m_ahead).substr(m_position);
}

std::size_t Input::read(std::span<char> target)
{
    const std::size_t held = m_ahead.copy(target.data(), target.size(), m_position);
    m_position += held;
    return held + fill(target.subspan(held));
}

std::size_t Input::fill(std::span<char> target)
{
    constexpr std::size_t betweenStopChecks = 4 << 20;
    std::size_t size = 0;
    while (size < target.size() && !m_ended) {
        if (m_stop.stop_requested())
            throw Cancelled();
        const std::size_t produced = produce(target.subspan(size, std::min(betweenStopChecks, target.size() - size)));
        m_ended = produced == 0;
        size += produced;
    }
    return size;
}

std::unique_ptr<Input> openFile(const QString& path, const Job& job)
{
    return std::make_unique<FileInput>(path, job);
}

} // namespace twintrace
