package org.cachedlookup.ui.window;

import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CTabFolder;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Listener;

/** Ctrl+Page Down and Ctrl+Page Up, which SWT hands to a folder only from inside its pages. */
final class TabKeys {
  private TabKeys() {}

  static void install(CTabFolder folder) {
    Listener filter =
        event -> {
          boolean next = event.detail == SWT.TRAVERSE_PAGE_NEXT;
          if ((next || event.detail == SWT.TRAVERSE_PAGE_PREVIOUS)
              && ((Control) event.widget).getShell().equals(folder.getShell())) {
            event.type = SWT.None;
            event.detail = SWT.TRAVERSE_NONE;
            event.doit = true;
            int tab = folder.getSelectionIndex() + (next ? 1 : -1);
            folder.setSelection(Math.floorMod(tab, folder.getItemCount()));
            folder.getSelection().getControl().setFocus();
          }
        };
    folder.getDisplay().addFilter(SWT.Traverse, filter);
    folder.addDisposeListener(event -> event.display.removeFilter(SWT.Traverse, filter));
  }
}
