#pragma once

#include <QWidget>

class QLabel;
class QToolButton;

namespace twintrace {

/// A dismissible strip that shows its first message, and all of them on request. Hidden while it has none.
class MessageBar : public QWidget
{
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Warning, Problem };

    explicit MessageBar(Kind kind);

    /// A bar that was dismissed comes back only with a message that it has not had.
    void setMessages(const QStringList& messages);
    void addMessage(const QString& message);
    const QStringList& messages() const { return m_messages; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void refresh();

    Kind m_kind;
    QStringList m_messages;
    QLabel* m_label;
    QToolButton* m_more;
};

} // namespace twintrace
