drop all objects;

create table customer (customer_id int primary key, name varchar(30), modified_at timestamp) as
  select x, 'Customer ' || x, dateadd(hour, x, timestamp '2023-01-01 00:00:00') from system_range(1, 10000) r(x);

create table named_orders (order_id int primary key, customer varchar(30));

-- One order for each customer.
create view orders as select customer_id as order_id, customer_id from customer;

create view expected as select order_id, name from orders o join customer c on c.customer_id = o.customer_id;

create view differences as
  (select * from expected except select * from named_orders)
  union all (select * from named_orders except select * from expected);
