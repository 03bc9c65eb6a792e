package org.cachedlookup.ui.window;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.cachedlookup.ui.designer.Grid;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** The text in the host's table, as rows of cells. */
final class Cells {
  private final Grid grid;
  private final Table table;
  private final List<Integer> roomy;

  /** The {@code roomy} columns, counted from 0, share the width that is left over. */
  Cells(Grid grid, List<Integer> roomy) {
    this.grid = grid;
    this.roomy = roomy;
    this.table = grid.table();
    // The hosts' tables keep the keyboard once they have it, and ignore it until they are clicked.
    table.addListener(SWT.Traverse, Cells::letKeyboardLeave);
    table.addListener(SWT.KeyDown, this::editOnEnter);
    table.addListener(SWT.Resize, event -> fitColumns());
  }

  /** Every row, blank ones too, with the cell that is open as it has been typed so far. */
  List<List<String>> read() {
    List<List<String>> rows = new ArrayList<>();
    for (TableItem item : table.getItems()) {
      List<String> row = new ArrayList<>();
      for (int column = 1; column < table.getColumnCount(); column++) {
        row.add(
            isOpen(item, column)
                ? Input.in(grid.cellEditor().getEditor()).text()
                : item.getText(column));
      }
      rows.add(row);
    }
    return rows;
  }

  /** Reuses the table's items, because the host keeps hold of the one last edited. */
  void write(List<List<String>> rows) {
    if (isEditing()) {
      grid.cellEditor().getEditor().dispose();
    }
    while (table.getItemCount() <= rows.size()) {
      addBlankRow();
    }
    for (int row = 0; row < table.getItemCount(); row++) {
      TableItem item = table.getItem(row);
      item.setText(0, Integer.toString(row + 1));
      for (int column = 1; column < table.getColumnCount(); column++) {
        item.setText(column, row < rows.size() ? rows.get(row).get(column - 1) : "");
      }
    }
    fitColumns();
  }

  /** Fills a blank cell, unless it is the one being typed in. */
  void suggest(int row, int column, String text) {
    TableItem item = table.getItem(row);
    if (!isOpen(item, column + 1) && item.getText(column + 1).isEmpty()) {
      item.setText(column + 1, text);
    }
  }

  /** Keeps a row to type the next item in. */
  void addBlankRow() {
    new TableItem(table, SWT.NONE).setText(0, Integer.toString(table.getItemCount()));
  }

  void mark(int row, int column, @Nullable Color colour) {
    table.getItem(row).setBackground(column + 1, colour);
  }

  private boolean isOpen(TableItem item, int column) {
    return isEditing()
        && item.equals(grid.cellEditor().getItem())
        && grid.cellEditor().getColumn() == column;
  }

  private boolean isEditing() {
    Control editor = grid.cellEditor().getEditor();
    return editor != null && !editor.isDisposed();
  }

  /** Gives each column what its text needs, and shares out the rest. */
  private void fitColumns() {
    GC gc = new GC(table);
    int padding = gc.textExtent("00").x;
    int[] widths = new int[table.getColumnCount()];
    for (int column = 0; column < widths.length; column++) {
      // Some themes set titles in bold.
      widths[column] = gc.textExtent(table.getColumn(column).getText()).x * 9 / 8;
      for (TableItem item : table.getItems()) {
        widths[column] = Math.max(widths[column], gc.textExtent(item.getText(column)).x);
      }
      widths[column] = padding + Math.max(widths[column], (column == 0 ? 1 : 4) * padding);
    }
    gc.dispose();
    int spare = Math.max(0, table.getClientArea().width - Arrays.stream(widths).sum() - padding);
    for (int column = 0; column < widths.length; column++) {
      table
          .getColumn(column)
          .setWidth(widths[column] + (roomy.contains(column - 1) ? spare / roomy.size() : 0));
    }
  }

  private void editOnEnter(Event event) {
    if (!isEditing() && (event.keyCode == SWT.CR || event.keyCode == SWT.F2)) {
      grid.edit(Math.max(0, table.getSelectionIndex()), 1);
    }
  }

  private static void letKeyboardLeave(Event event) {
    event.doit =
        event.detail == SWT.TRAVERSE_TAB_NEXT
            || event.detail == SWT.TRAVERSE_TAB_PREVIOUS
            || event.detail == SWT.TRAVERSE_PAGE_NEXT
            || event.detail == SWT.TRAVERSE_PAGE_PREVIOUS
            || event.detail == SWT.TRAVERSE_MNEMONIC;
  }
}
