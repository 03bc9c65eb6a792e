package org.cachedlookup.kettle;

import java.util.Arrays;
import org.cachedlookup.host.Partition;
import org.cachedlookup.route.Spread;
import org.cachedlookup.route.Wiring;
import org.jspecify.annotations.Nullable;
import org.pentaho.di.core.Const;
import org.pentaho.di.partition.PartitionSchema;
import org.pentaho.di.trans.ModPartitioner;
import org.pentaho.di.trans.SlaveStepCopyPartitionDistribution;
import org.pentaho.di.trans.TransMeta;
import org.pentaho.di.trans.step.BaseStep;
import org.pentaho.di.trans.step.StepMeta;
import org.pentaho.di.trans.step.StepPartitioningMeta;

/** How Kettle spreads rows over the copies of a step. */
final class KettlePartitions {
  private KettlePartitions() {}

  /** Null unless {@code step} is partitioned. */
  static Wiring.@Nullable Partitioner partitioner(@Nullable StepMeta step) {
    if (step == null || !step.isPartitioned()) {
      return null;
    }
    StepPartitioningMeta partitioning = step.getStepPartitioningMeta();
    return isMirrored(step)
        ? (layout, row) -> Wiring.Partitioner.EVERY_COPY
        : (layout, row) -> partitioning.getPartition(KettleLayout.meta(layout), row);
  }

  private static boolean isMirrored(StepMeta step) {
    return step.getStepPartitioningMeta().getMethodType()
        == StepPartitioningMeta.PARTITIONING_METHOD_MIRROR;
  }

  static @Nullable Partition partition(BaseStep step) {
    StepPartitioningMeta partitioning = step.getStepMeta().getStepPartitioningMeta();
    if (!step.getStepMeta().isPartitioned()
        || !(partitioning.getPartitioner() instanceof ModPartitioner)) {
      return null;
    }
    // A slave's own schema lists only the partitions of that slave.
    PartitionSchema schema = partitioning.getPartitionSchema();
    long count =
        isClustered(step.getTransMeta())
            ? step
                .getTransMeta()
                .getSlaveStepCopyPartitionDistribution()
                .getDistribution()
                .keySet()
                .stream()
                .filter(copy -> copy.getPartitionSchemaName().equals(schema.getName()))
                .count()
            : schema.getPartitionIDs().size();
    int number = Const.toInt(step.getVariable(Const.INTERNAL_VARIABLE_STEP_PARTITION_NR), -1);
    return number < 0 || number >= count
        ? null
        : new Partition(
            ((ModPartitioner) partitioning.getPartitioner()).getFieldName(), number, (int) count);
  }

  static boolean isClustered(TransMeta transMeta) {
    SlaveStepCopyPartitionDistribution distribution =
        transMeta.getSlaveStepCopyPartitionDistribution();
    return distribution != null && !distribution.getDistribution().isEmpty();
  }

  static boolean getsEveryRow(StepMeta step, @Nullable StepMeta from) {
    return from != null && Spread.isRepeated(spread(from, step), spread(step, step));
  }

  private static Spread spread(StepMeta of, StepMeta to) {
    boolean picksCopy =
        of.isMapping()
            || of.isSendingErrorRowsToStep(to)
            || Arrays.asList(of.getStepMetaInterface().getStepIOMeta().getTargetStepnames())
                .contains(to.getName());
    return new Spread(
        of.getCopies(), of.isDistributes(), picksCopy, of.isPartitioned(), isMirrored(of));
  }
}
