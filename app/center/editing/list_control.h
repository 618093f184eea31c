#pragma once

#include "app/center/editing/setting_control.h"

class QTreeWidgetItem;

namespace cordon::center {

namespace Ui {
class ListControl;
}

/// The entries of a list from every file. Those of the draft's own file can be changed. One field adds and searches.
class ListControl : public SettingControl {
    Q_OBJECT

public:
    ListControl(SettingsSession &session, const SettingKey &key, QWidget *parent);
    ~ListControl() override;

    void display(const SettingView &view) override;
    [[nodiscard]] bool hasInput() const override;
    bool commitInput() override;
    void dropInput() override;
    /// Marks entries, by their text, with why they have no effect.
    void setRemarks(const QHash<QString, QString> &remarks);

private:
    void fill();
    void describe(QTreeWidgetItem &item, const ListedEntry &listed) const;
    void filter();
    void updateButtons();
    void addInput();
    void removeSelected();
    void replace(int row, const QString &text);
    [[nodiscard]] bool isOwn(const ListedEntry &listed) const;
    [[nodiscard]] QStringList selectedOwnEntries() const;

    std::unique_ptr<Ui::ListControl> m_ui;
    QList<ListedEntry> m_entries;
    QHash<QString, QString> m_remarks;
};

} // namespace cordon::center
