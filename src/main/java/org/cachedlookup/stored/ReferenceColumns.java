package org.cachedlookup.stored;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import org.apache.commons.vfs2.FileObject;
import org.apache.commons.vfs2.FileSystemException;
import org.cachedlookup.base.LookupException;
import org.cachedlookup.design.Inspector;
import org.cachedlookup.design.Layouts;
import org.cachedlookup.host.Environment;
import org.cachedlookup.host.Field;
import org.cachedlookup.host.HostDatabase;
import org.cachedlookup.settings.Form;
import org.cachedlookup.settings.Setting;
import org.cachedlookup.settings.Settings;
import org.cachedlookup.settings.Source;
import org.cachedlookup.settings.Tags;

/** The columns of a step's reference at design time, from wherever they can be had. */
public final class ReferenceColumns {
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** A designer asks for the fields of a step many times over for one click. Failures count too. */
  private static final Cache<List<String>, Inspection> INSPECTIONS =
      Caffeine.newBuilder()
          .maximumSize(500)
          .expireAfterWrite(Duration.ofMinutes(1))
          .executor(Runnable::run)
          .build();

  /** A writer's columns can depend on a lookup that reads a second writer, and so on in a ring. */
  private static final ThreadLocal<Set<String>> ASKING = ThreadLocal.withInitial(HashSet::new);

  private ReferenceColumns() {}

  /** Empty when they cannot be had now. Never throws, and waits for a few seconds at most. */
  public static List<Field> of(PlacedStep step) {
    if (!ASKING.get().add(step.name())) {
      return List.of();
    }
    try {
      if (step.source() == Source.STREAM) {
        return step.referenceInput();
      }
      List<Field> filled = step.source() == Source.CACHE ? filledHere(step) : List.of();
      return filled.isEmpty() ? inspected(step) : filled;
    } catch (LookupException | FileSystemException e) {
      // The run and Verify report what is wrong; until then the stated types serve.
      return List.of();
    } finally {
      ASKING.get().remove(step.name());
    }
  }

  /** The columns that another step of the same transformation puts in the cache. */
  public static List<Field> filledHere(PlacedStep step) {
    Canvas canvas = step.canvas();
    for (String name : canvas.steps()) {
      Settings settings = canvas.settings(name);
      if (settings == null) {
        continue;
      }
      Form form = canvas.type(name).equals("CacheWriter") ? Form.WRITER : Form.LOOKUP;
      PlacedStep other = new PlacedStep(form, name, settings, step.environment(), canvas);
      if (other.source() != Source.CACHE
          && (share(Tags.CACHE_NAME, step, other) || share(Tags.CACHE_FILE, step, other))) {
        return form == Form.WRITER
            ? Layouts.writerColumns(settings, step.environment()::resolve, other.input())
            : of(other);
      }
    }
    return List.of();
  }

  private static boolean share(Setting setting, PlacedStep one, PlacedStep other) {
    return !one.resolved(setting).isEmpty()
        && one.resolved(setting).equals(other.resolved(setting));
  }

  private static List<Field> inspected(PlacedStep step) throws FileSystemException {
    Environment environment = step.environment();
    List<String> key = new ArrayList<>();
    if (step.source() == Source.DATABASE) {
      HostDatabase database = environment.database(step.resolved(Tags.CONNECTION));
      if (database == null) {
        return List.of();
      }
      key.addAll(List.of(database.identity(), database.password(), database.defaultSchema()));
      Stream.of(Tags.SCHEMA, Tags.TABLE, Tags.QUERY).map(step::resolved).forEach(key::add);
    } else if (step.resolved(Tags.CACHE_FILE).isEmpty()) {
      return List.of();
    } else {
      try (FileObject file = environment.file(step.resolved(Tags.CACHE_FILE))) {
        file.refresh();
        key.add(file.getName().getURI() + " " + file.getContent().getLastModifiedTime());
        key.add(step.resolved(Tags.PASSPHRASE));
      }
    }
    Settings settings =
        step.settings().copy().set(Tags.SOURCE, step.source().word()).set(Tags.RETRIES, "0");
    return INSPECTIONS.get(key, unused -> new Inspection(settings, environment)).columns();
  }

  /**
   * Runs on a thread of its own, so that a server that does not answer holds no window for long.
   */
  private static final class Inspection {
    private final CompletableFuture<List<Field>> columns = new CompletableFuture<>();
    private final long deadline = System.nanoTime() + PATIENCE.toNanos();

    Inspection(Settings settings, Environment environment) {
      Thread thread = new Thread(() -> inspect(settings, environment), "Cached lookup: columns");
      thread.setDaemon(true);
      thread.start();
    }

    private void inspect(Settings settings, Environment environment) {
      try (Inspector inspector = new Inspector(settings, environment)) {
        columns.complete(inspector.columns());
      } catch (RuntimeException e) {
        columns.completeExceptionally(e);
      }
    }

    List<Field> columns() {
      try {
        return columns.get(deadline - System.nanoTime(), TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        return List.of();
      } catch (ExecutionException | TimeoutException e) {
        return List.of();
      }
    }
  }
}
