#include "app/center/editing/setting_control.h"

#include "app/center/editing/list_control.h"
#include "app/center/editing/starter_control.h"
#include "app/center/editing/wording.h"
#include "app/center/widgets/flow_row.h"

#include <QButtonGroup>
#include <QCheckBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QRadioButton>
#include <QSpinBox>
#include <QWheelEvent>

namespace cordon::center {
namespace {

/// A control that is a single widget.
template <typename Widget>
class SingleControl : public SettingControl {
public:
    SingleControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
        : SettingControl(session, key, parent), m_widget(new Widget(this))
    {
        auto *line = new QHBoxLayout(this);
        line->setContentsMargins({});
        line->addWidget(m_widget);
        setFocusProxy(m_widget);
    }

    void display(const SettingView &view) final
    {
        m_widget->setAccessibleName(key().title.text());
        m_widget->setAccessibleDescription(key().help.text());
        m_widget->setEnabled(view.lock == SettingView::Lock::None);
        const QSignalBlocker quiet(m_widget);
        displayValue(view);
    }

protected:
    virtual void displayValue(const SettingView &view) = 0;

    Widget *m_widget;
};

class SwitchControl : public SingleControl<QCheckBox> {
public:
    SwitchControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
        : SingleControl(session, key, parent)
    {
        connect(m_widget, &QCheckBox::toggled, this, [this](bool isOn) { choose(isOn); });
    }

    void displayValue(const SettingView &view) override { m_widget->setChecked(view.value.toBool()); }
};

/// Scrolling through a form must not change a setting.
class SteadySpinBox : public QSpinBox {
public:
    using QSpinBox::QSpinBox;

protected:
    void wheelEvent(QWheelEvent *event) override { event->ignore(); }
};

class NumberControl : public SingleControl<SteadySpinBox> {
public:
    NumberControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
        : SingleControl(session, key, parent)
    {
        m_widget->setRange(key.minimum, key.maximum);
        m_widget->setFocusPolicy(Qt::StrongFocus);
        m_widget->setMinimumWidth(90);
        connect(m_widget, &QSpinBox::valueChanged, this, [this](int number) { choose(number); });
    }

    void displayValue(const SettingView &view) override
    {
        if (m_widget->value() != view.value.toInt())
            m_widget->setValue(view.value.toInt());
    }
};

class TextControl : public SingleControl<QLineEdit> {
public:
    TextControl(SettingsSession &session, const SettingKey &key, QWidget *parent) : SingleControl(session, key, parent)
    {
        connect(m_widget, &QLineEdit::textEdited, this, &TextControl::commitInput);
    }

    void displayValue(const SettingView &view) override
    {
        m_widget->setPlaceholderText(view.isWritten ? QString() : valueTitle(key(), view.value));
        const bool isInherited = !view.isWritten && view.lock == SettingView::Lock::None;
        if (!m_hasInput && m_widget->text().trimmed() != (isInherited ? QString() : view.value.toString()))
            m_widget->setText(isInherited ? QString() : view.value.toString());
    }

    [[nodiscard]] bool hasInput() const override { return m_hasInput; }
    void dropInput() override { m_hasInput = false; }

    bool commitInput() override
    {
        const QString text = m_widget->text().trimmed();
        m_hasInput = true;
        if (!submit({text.isEmpty() ? SettingsEdit::reset(key().name) : SettingsEdit::set(key().name, text)}))
            return false;
        m_hasInput = false;
        emit touched({});
        return true;
    }

private:
    bool m_hasInput = false;
};

class ChoiceControl : public SettingControl {
public:
    ChoiceControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
        : SettingControl(session, key, parent), m_choices(new QButtonGroup(this))
    {
        auto *line = new FlowRow(this);
        line->layout()->setSpacing(12);
        (new QVBoxLayout(this))->setContentsMargins({});
        layout()->addWidget(line);
        for (int index = 0; index < key.choices.size(); ++index) {
            auto *button = new QRadioButton(line);
            button->setObjectName(key.choices[index].name);
            m_choices->addButton(button, index);
        }
        connect(m_choices, &QButtonGroup::idClicked, this,
                [this, &key](int index) { choose(key.choices[index].name); });
    }

    void display(const SettingView &view) override
    {
        setAccessibleName(key().title.text());
        setEnabled(view.lock == SettingView::Lock::None);
        for (QAbstractButton *button : m_choices->buttons()) {
            button->setText(valueTitle(key(), button->objectName()));
            button->setAccessibleDescription(key().title.text());
            button->setChecked(button->objectName() == view.value.toString());
        }
        setFocusProxy(m_choices->checkedButton());
    }

private:
    QButtonGroup *m_choices;
};

/// A list that limits known names: unset, it stands for all of them.
class NamesControl : public SettingControl {
public:
    NamesControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
        : SettingControl(session, key, parent), m_limit(new QCheckBox(this))
    {
        constexpr int columns = 5;
        auto *grid = new QGridLayout(this);
        grid->setContentsMargins({});
        grid->addWidget(m_limit, 0, 0, 1, columns);
        m_limit->setObjectName("limit");
        setFocusProxy(m_limit);
        for (const QString &name : key.choiceNames()) {
            const int place = static_cast<int>(m_names.size());
            m_names << new QCheckBox(name, this);
            m_names.last()->setObjectName(name);
            grid->addWidget(m_names.last(), 1 + place / columns, place % columns);
        }
        for (QCheckBox *box : findChildren<QCheckBox *>())
            connect(box, &QCheckBox::clicked, this, [this] { choose(chosenNames()); });
    }

    void display(const SettingView &view) override
    {
        setEnabled(view.lock == SettingView::Lock::None);
        m_limit->setText(SettingControl::tr("Enable only the ticked ones"));
        m_limit->setChecked(view.isWritten);
        for (QCheckBox *box : std::as_const(m_names)) {
            box->setEnabled(view.isWritten);
            box->setChecked(!view.value.isValid() || view.value.toStringList().contains(box->objectName()));
        }
    }

private:
    [[nodiscard]] QVariant chosenNames() const
    {
        QStringList names;
        for (const QCheckBox *box : m_names) {
            if (box->isChecked())
                names << box->objectName();
        }
        return m_limit->isChecked() ? names : QVariant();
    }

    QCheckBox *m_limit;
    QList<QCheckBox *> m_names;
};

} // namespace

SettingControl *SettingControl::create(SettingsSession &session, const SettingKey &key, QWidget *parent)
{
    if (key.intersects())
        return new NamesControl(session, key, parent);
    if (key.name == u"guard.starter_rules")
        return new StarterControl(session, key, parent);
    switch (key.type()) {
    case KeyType::Bool:
        return new SwitchControl(session, key, parent);
    case KeyType::Integer:
        return new NumberControl(session, key, parent);
    case KeyType::Choice:
        return new ChoiceControl(session, key, parent);
    case KeyType::Text:
        return new TextControl(session, key, parent);
    case KeyType::List:
    case KeyType::Ports:
        return new ListControl(session, key, parent);
    }
    Q_UNREACHABLE();
}

SettingControl::SettingControl(SettingsSession &session, const SettingKey &key, QWidget *parent)
    : QWidget(parent), m_session(session), m_key(key)
{
    connect(&session, &SettingsSession::dropped, this, [this] {
        dropInput();
        emit touched({});
    });
}

bool SettingControl::submit(const QList<SettingsEdit> &edits)
{
    const Result<> applied = m_session.apply(edits);
    if (!applied)
        display(m_session.view().of(m_key));
    emit touched(applied ? QString() : applied.error().text());
    return bool(applied);
}

} // namespace cordon::center
