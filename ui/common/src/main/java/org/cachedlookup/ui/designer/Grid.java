package org.cachedlookup.ui.designer;

import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.TableEditor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;

/** The host's editable table. Its column 0 holds the row number. */
public final class Grid {
  /** The SWT style to make the table with. */
  public static final int STYLE = SWT.BORDER | SWT.FULL_SELECTION | SWT.MULTI;

  private final Composite control;
  private final TableEditor cellEditor;
  private final Table table;
  private final BiConsumer<Integer, Integer> edit;

  /** {@code edit} opens the cell editor at a row and a column. */
  public Grid(
      Composite control, Table table, TableEditor cellEditor, BiConsumer<Integer, Integer> edit) {
    this.control = control;
    this.table = table;
    this.cellEditor = cellEditor;
    this.edit = edit;
  }

  public Composite control() {
    return control;
  }

  public Table table() {
    return table;
  }

  public TableEditor cellEditor() {
    return cellEditor;
  }

  public void edit(int row, int column) {
    edit.accept(row, column);
  }
}
