#include "core/import/json/array_reader.h"

#include "core/import/json/repair.h"
#include "core/import/limits.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace twintrace {
namespace {

constexpr std::size_t batchBytes = 512 << 10;

std::size_t lastLikelyBoundary(std::string_view text)
{
    constexpr std::size_t none = std::string_view::npos;
    for (std::size_t brace = text.rfind('{'); brace != none && brace > 0; brace = text.rfind('{', brace - 1)) {
        if (const std::size_t comma = commaBeforeElement(text, brace); comma != none)
            return comma;
    }
    return none;
}

/// One thread's batch and what became of it.
struct Batch {
    std::unique_ptr<BatchDecoder> decoder;
    std::string buffer; ///< a bracket, the text, a bracket, padding
    std::size_t size = 0;
    std::size_t number = 0;
    bool endsAtComma = false; ///< the text was cut at a comma, which is in neither batch
    bool last = false;
    std::string mended;
    RepairedElements elements;
    std::exception_ptr refusal; ///< counts only if the batch turns out to start at a true boundary

    std::string_view text() const { return std::string_view(buffer).substr(1, size); }
};

/// Every thread takes a batch from the input, decodes it as if it started between two events, and waits for its turn
/// to commit. If the batch before it left an unfinished event, the guess was wrong and both are decoded together.
class ArrayReader
{
public:
    explicit ArrayReader(Input& input) : m_input(input) {}

    void work(const std::function<std::unique_ptr<BatchDecoder>()>& makeDecoder, const std::function<void()>& onMore)
    {
        try {
            Batch batch{makeDecoder()};
            while (take(batch)) {
                if (batch.number == 0 && !batch.last)
                    onMore();
                decode(batch);
                std::unique_lock lock(m_commitMutex);
                m_turnChanged.wait(lock, [&] { return m_turn == batch.number || m_failure; });
                if (m_failure)
                    return;
                commit(batch);
                ++m_turn;
                lock.unlock();
                m_turnChanged.notify_all();
            }
        } catch (...) {
            const std::scoped_lock lock(m_commitMutex);
            if (!m_failure)
                m_failure = std::current_exception();
            m_exhausted = true;
            m_turnChanged.notify_all();
        }
    }

    ArrayEnd result()
    {
        if (m_failure)
            std::rethrow_exception(m_failure);
        return std::move(m_end);
    }

private:
    bool take(Batch& batch)
    {
        const std::scoped_lock lock(m_inputMutex);
        if (m_exhausted)
            return false;
        const std::size_t carried = m_carry.size();
        batch.buffer.resize(std::max(batch.buffer.size(), carried + batchBytes + 2 + jsonPadding));
        m_carry.copy(batch.buffer.data() + 1, carried);
        const std::size_t fresh = m_input.read(std::span(batch.buffer).subspan(1 + carried, batchBytes));
        batch.size = carried + fresh;
        batch.number = m_taken++;
        batch.last = fresh < batchBytes;
        if (batch.last)
            m_exhausted = true;
        const std::size_t comma = batch.last ? std::string_view::npos : lastLikelyBoundary(batch.text());
        batch.endsAtComma = comma != std::string_view::npos;
        m_carry = batch.endsAtComma ? batch.text().substr(comma + 1) : std::string_view();
        batch.size = std::min(batch.size, comma);
        return true;
    }

    void decode(Batch& batch) const
    {
        batch.buffer[0] = '[';
        batch.buffer[batch.size + 1] = ']';
        batch.elements = {batch.size};
        batch.refusal = nullptr;
        if (batch.endsAtComma && batch.decoder->decode({batch.buffer.data(), batch.size + 2}))
            return;
        try {
            decodeMended(batch, batch.text());
        } catch (const Error&) {
            batch.refusal = std::current_exception();
        }
    }

    void decodeMended(Batch& batch, std::string_view text) const
    {
        batch.mended = "[";
        batch.elements = repairElements(text, !batch.last, batch.mended, m_input.path());
        batch.mended += ']';
        batch.mended.append(jsonPadding, ' ');
        if (!batch.decoder->decode({batch.mended.data(), batch.mended.size() - jsonPadding}))
            throw Error(Text::tr("%1 is damaged beyond repair.").arg(m_input.path()));
    }

    void commit(Batch& batch)
    {
        std::string joined;
        std::string_view text = batch.text();
        if (m_end.closed)
            return keepTrailer(text, batch);
        if (!m_unfinished.empty()) {
            m_unfinished += text;
            // Trying again only after it has doubled keeps the time for one huge event linear.
            if (!batch.last && m_unfinished.size() < m_nextAttempt) {
                m_unfinished.append(batch.endsAtComma, ',');
                return;
            }
            joined.swap(m_unfinished);
            text = joined;
            decodeMended(batch, text);
        } else if (batch.refusal) {
            std::rethrow_exception(batch.refusal);
        }
        batch.decoder->commit();
        m_end.repaired += batch.elements.repaired;
        m_end.skipped += batch.elements.skipped;
        m_end.closed = batch.elements.closed;
        text.remove_prefix(batch.elements.end);
        if (m_end.closed)
            return keepTrailer(text, batch);
        if (text.size() > limit::recordBytes)
            throw limit::recordTooLarge(m_input.path());
        m_unfinished = text;
        m_unfinished.append(batch.endsAtComma && !text.empty(), ',');
        m_nextAttempt = std::min(2 * text.size(), limit::recordBytes + 1);
    }

    void keepTrailer(std::string_view text, const Batch& batch)
    {
        if (m_end.trailer.size() > limit::recordBytes)
            throw limit::recordTooLarge(m_input.path());
        m_end.trailer += text;
        m_end.trailer.append(batch.endsAtComma, ',');
    }

    Input& m_input;
    std::atomic<bool> m_exhausted = false;

    std::mutex m_inputMutex;
    std::string m_carry;
    std::size_t m_taken = 0;

    std::mutex m_commitMutex;
    std::condition_variable m_turnChanged;
    std::size_t m_turn = 0;
    std::string m_unfinished;
    std::size_t m_nextAttempt = 0;
    ArrayEnd m_end;
    std::exception_ptr m_failure;
};

} // namespace

ArrayEnd readArray(Input& input, unsigned threads, const std::function<std::unique_ptr<BatchDecoder>()>& makeDecoder)
{
    ArrayReader reader(input);
    std::vector<std::jthread> helpers;
    reader.work(makeDecoder, [&] {
        try {
            while (helpers.size() + 1 < threads)
                helpers.emplace_back([&] { reader.work(makeDecoder, {}); });
        } catch (const std::system_error&) {
            throw std::bad_alloc();
        }
    });
    helpers.clear();
    return reader.result();
}

} // namespace twintrace
