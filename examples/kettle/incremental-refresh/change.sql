update customer set name = name || ' & Co', modified_at = timestamp '2025-01-01 09:00:00'
  where mod(customer_id, 100) = 0;

insert into customer values (10001, 'Newcomer', timestamp '2025-01-01 10:00:00');
