package org.cachedlookup.ui.dialog;

import java.util.function.BiConsumer;
import org.cachedlookup.settings.Tags;
import org.cachedlookup.stats.Figure;
import org.cachedlookup.stats.Statistics;
import org.cachedlookup.ui.model.Texts;
import org.cachedlookup.ui.window.Editing;
import org.cachedlookup.ui.window.Look;
import org.cachedlookup.ui.window.Page;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** The figures and advice of the step's last run, and the settings that hand figures on. */
final class StatisticsPage {
  private static final int FIGURES_ACROSS = 3;

  private StatisticsPage() {}

  static void build(Editing editing) {
    Look look = editing.look();
    Texts texts = editing.texts();
    Page page = editing.page("statistics");
    page.heading("lastRun");
    Statistics run = editing.surroundings().lastRun();
    if (run == null) {
      Look.say(
          look.paragraph(page.body(), Page.COLUMNS), texts.get("statistics.none"), look.faint());
    } else {
      chart(editing, page.body(), run);
      figures(editing, page.body(), run);
      page.heading("advice");
      boolean silent = run.advice().isEmpty();
      Look.say(
          look.paragraph(page.body(), Page.COLUMNS),
          silent ? texts.get("statistics.noAdvice") : String.join("\n", run.advice()),
          silent ? look.faint() : look.warning());
    }
    page.heading("publish");
    page.choice(Tags.STATISTICS_STEP, editing.surroundings()::stepsAfter);
    page.row(Tags.STATISTICS_VARIABLES);
  }

  /** Each bar is a share of all rows. A no-match was also answered by one of the other two. */
  private static void chart(Editing editing, Composite parent, Statistics run) {
    Composite chart = editing.look().box(parent, 3);
    chart.setLayoutData(Look.stretched(Page.COLUMNS));
    long rows = run.get(Figure.ROWS);
    long hits = run.get(Figure.CACHE_HITS) + run.get(Figure.MISS_CACHE_HITS);
    bar(editing, chart, "hits", hits, rows, 0x3F9E6E);
    bar(editing, chart, "database", run.get(Figure.KEYS_ASKED), rows, 0x3D7EB8);
    bar(editing, chart, "misses", run.get(Figure.NO_MATCHES), rows, 0xE08A1E);
  }

  private static void bar(
      Editing editing, Composite chart, String key, long count, long rows, int rgb) {
    Look look = editing.look();
    double share = rows == 0 ? 0 : Math.min(1, (double) count / rows);
    Label caption = look.caption(chart, "chart." + key);
    Canvas bar = new Canvas(chart, SWT.NO_FOCUS);
    GridData data = Look.stretched(1);
    data.heightHint = caption.computeSize(SWT.DEFAULT, SWT.DEFAULT).y;
    bar.setLayoutData(data);
    bar.setBackground(look.track());
    Color colour = Look.colour(bar, rgb);
    bar.addPaintListener(
        event -> {
          event.gc.setBackground(colour);
          event.gc.fillRectangle(0, 0, (int) Math.ceil(share * bar.getSize().x), bar.getSize().y);
        });
    look.label(
        chart,
        editing
            .texts()
            .get("chart.share", Texts.number(count), String.format("%.1f", 100 * share)));
  }

  private static void figures(Editing editing, Composite parent, Statistics run) {
    Look look = editing.look();
    Composite table = look.box(parent, 2 * FIGURES_ACROSS);
    GridData data = Look.stretched(Page.COLUMNS);
    data.verticalIndent = 2 * look.margin();
    table.setLayoutData(data);
    BiConsumer<String, String> figure =
        (key, value) -> {
          look.caption(table, key);
          Label label = look.label(table, value);
          label.setFont(look.bold());
          label.setLayoutData(Look.stretched(1));
        };
    run.figures()
        .forEach((name, value) -> figure.accept("figure." + name.word(), Texts.number(value)));
    figure.accept("label.mode", run.mode());
  }
}
