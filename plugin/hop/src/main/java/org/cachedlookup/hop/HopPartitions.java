package org.cachedlookup.hop;

import java.util.Arrays;
import org.apache.hop.core.variables.IVariables;
import org.apache.hop.pipeline.ModPartitioner;
import org.apache.hop.pipeline.transform.BaseTransform;
import org.apache.hop.pipeline.transform.TransformMeta;
import org.apache.hop.pipeline.transform.TransformPartitioningMeta;
import org.cachedlookup.host.Partition;
import org.cachedlookup.route.Spread;
import org.cachedlookup.route.Wiring;
import org.jspecify.annotations.Nullable;

/** How Hop spreads rows over the copies of a transform. */
final class HopPartitions {
  private HopPartitions() {}

  /** Null unless {@code transform} is partitioned. */
  static Wiring.@Nullable Partitioner partitioner(TransformMeta transform, IVariables variables) {
    if (!transform.isPartitioned()) {
      return null;
    }
    return isMirrored(transform)
        ? (layout, row) -> Wiring.Partitioner.EVERY_COPY
        : (layout, row) ->
            transform
                .getTransformPartitioningMeta()
                .getPartition(variables, HopLayout.meta(layout), row);
  }

  private static boolean isMirrored(TransformMeta transform) {
    return transform.getTransformPartitioningMeta().getMethodType()
        == TransformPartitioningMeta.PARTITIONING_METHOD_MIRROR;
  }

  static @Nullable Partition partition(BaseTransform<?, ?> copy) {
    TransformMeta transform = copy.getTransformMeta();
    return transform.isPartitioned()
            && transform.getTransformPartitioningMeta().getPartitioner()
                instanceof ModPartitioner remainder
        ? new Partition(remainder.getFieldName(), copy.getCopy(), transform.getCopies(copy))
        : null;
  }

  static boolean getsEveryRow(TransformMeta transform, TransformMeta from, IVariables variables) {
    return Spread.isRepeated(
        spread(from, transform, variables), spread(transform, transform, variables));
  }

  private static Spread spread(TransformMeta of, TransformMeta to, IVariables variables) {
    boolean picksCopy =
        of.isSendingErrorRowsToTransform(to)
            || Arrays.asList(of.getTransform().getTransformIOMeta().getTargetTransformNames())
                .contains(to.getName());
    return new Spread(
        of.getCopies(variables), of.isDistributes(), picksCopy, of.isPartitioned(), isMirrored(of));
  }
}
