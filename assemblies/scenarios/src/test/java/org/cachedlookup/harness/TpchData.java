package org.cachedlookup.harness;

import io.trino.tpch.Customer;
import io.trino.tpch.CustomerGenerator;
import io.trino.tpch.Distributions;
import io.trino.tpch.Order;
import io.trino.tpch.OrderGenerator;
import io.trino.tpch.TextPool;
import java.io.File;
import java.io.IOException;
import java.math.BigDecimal;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Supplier;

/** TPC-H at scale 1: the customers as SQL rows, and the two keys of each order. */
public final class TpchData implements Supplier<Map<String, Object[]>> {
  /** Runs the generator apart from the host's jars, since Kettle's Guava is too old for it. */
  @SuppressWarnings("unchecked")
  public static Map<String, Object[]> generate() throws IOException, ReflectiveOperationException {
    List<URL> jars = new ArrayList<>();
    for (String jar : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      if (!jar.contains("cached-lookup-pdi")) {
        jars.add(Path.of(jar).toUri().toURL());
      }
    }
    try (URLClassLoader loader =
        new URLClassLoader(jars.toArray(new URL[0]), ClassLoader.getPlatformClassLoader())) {
      return ((Supplier<Map<String, Object[]>>)
              loader.loadClass(TpchData.class.getName()).getConstructor().newInstance())
          .get();
    }
  }

  @Override
  public Map<String, Object[]> get() {
    Distributions words = Distributions.getDefaultDistributions();
    // Only the comments come from the pool, whose standard size is 300 MB.
    TextPool text = new TextPool(1 << 20, words);
    List<String> customers = new ArrayList<>();
    for (Customer customer : new CustomerGenerator(1, 1, 1, words, text)) {
      customers.add(
          String.format(
              Locale.ROOT,
              "(%d, '%s', %s, '%s')",
              customer.getCustomerKey(),
              customer.getName(),
              BigDecimal.valueOf(customer.getAccountBalanceInCents(), 2),
              customer.getMarketSegment()));
    }
    List<Long> orderKeys = new ArrayList<>();
    List<Long> customerKeys = new ArrayList<>();
    for (Order order : new OrderGenerator(1, 1, 1, words, text)) {
      orderKeys.add(order.getOrderKey());
      customerKeys.add(order.getCustomerKey());
    }
    return Map.of(
        "customers",
        customers.toArray(),
        "order keys",
        orderKeys.toArray(new Long[0]),
        "customer keys",
        customerKeys.toArray(new Long[0]));
  }
}
