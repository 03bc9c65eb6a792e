package org.cachedlookup.ui.hosted;

import java.util.List;
import org.cachedlookup.host.Field;
import org.cachedlookup.settings.FieldType;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Settings;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;

/** A host's real dialogs, embedded. Each host's module provides its own as a service. */
public interface Designer {
  String CONNECTION = "db";
  String NAME = "orders";

  /** The fields that the step "in" emits. */
  List<Field> INPUT =
      List.of(
          new Field("customer_id", FieldType.INTEGER),
          new Field("ordered", FieldType.TIMESTAMP),
          new Field("name", FieldType.STRING));

  /** Called once, on the UI thread. */
  void start(Display display) throws Exception;

  /** A transformation of "in", which emits {@link #INPUT}, and one connection to an H2 URL. */
  Document create(String url) throws Exception;

  /** An open transformation. Called on the UI thread. */
  interface Document {
    /** Adds one of the plugin's steps, or a Dummy for a null form, with hops from other steps. */
    void add(String step, Form form, Settings settings, String... from) throws Exception;

    void markSaved();

    /** Runs it with no input rows, and gives the number of errors. Not for the UI thread. */
    int run() throws Exception;

    boolean hasChanged();

    /** Opens the step's dialog as the host does, and gives what that returns. */
    String edit(Shell parent, String step) throws Exception;

    String xml() throws Exception;

    /** The step's settings after the transformation is saved and loaded again. */
    Settings reloaded(String step) throws Exception;
  }
}
